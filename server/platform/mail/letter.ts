/** An e-mail as plain facts. One layout turns every letter into HTML and text. */
export interface Letter {
  subject: string;
  heading: string;
  paragraphs: string[];
  /** Someone's own words. */
  quote?: string | null;
  /** Set large, since it is shown at the door. */
  pickupCode?: string | null;
  items?: { title: string; photoId: string | null; priceCents: number }[];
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
  letter: Letter;
}
