/** An e-mail as plain facts. One layout turns every letter into HTML and text. */
export interface Letter {
  subject: string;
  heading: string;
  paragraphs: string[];
  /** Someone's own words. */
  quote?: string | null;
  /** Set large, since it is shown at the door. */
  pickupCode?: string | null;
  signInCode?: string;
  items?: {
    title: string;
    photoId: string | null;
    priceCents: number;
    note?: string;
    path?: string;
  }[];
  facts?: Fact[];
  button?: Link;
  footnote?: string;
  footerLink?: Link;
  /** An iCalendar file to attach. */
  calendar?: string;
}

export type Fact = [label: string, value: string];

interface Link {
  label: string;
  path: string;
}

export interface Mail {
  /** `seller` is the primary admin. A bare address is for leads, who have no account. */
  to: 'seller' | { userId: string } | { address: string };
  /** For mail to the seller: the home that it is about. */
  homeId?: string;
  letter: Letter;
}

/** Mail that no action of its reader's set off, such as an alert. It travels apart from receipts. */
export interface Broadcast {
  to: Exclude<Mail['to'], 'seller'>;
  /** What it is about. Its letter is written when it is sent, from how things stand then. */
  alert:
    | { kind: 'savedNews' }
    | { kind: 'salesOpen'; homeId?: string; productIds: string[] }
    | { kind: 'newHome'; homeId: string };
  /** When the reader last asked for it. That outweighs an earlier unsubscribe, never a later one. */
  askedAt: Date | null;
  /** While a broadcast with this key waits, another is not added. */
  uniqueKey?: string;
  delayMs?: number;
}

/** Postmark puts its own link here, in a broadcast. */
export const UNSUBSCRIBE_LINK = '{{{ pm:unsubscribe }}}';
