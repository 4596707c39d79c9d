import type { Letter } from '#server/platform/mail/letter.ts';

export interface Reader {
  email: string;
  optOutToken: string;
}

export interface WrittenAlert {
  /** Null if nothing is left to tell. */
  letter: Letter | null;
  noteSent?: () => Promise<unknown>;
}
