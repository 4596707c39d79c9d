import type { Letter } from '#server/platform/mail/letter.ts';
import { links } from '#shared/routes.ts';

// Anyone can have these two sent to any address, so they repeat nothing that was typed.

export function verifyLetter(token: string, next: string | undefined): Letter {
  return {
    subject: 'Verify your email for Roomful',
    heading: 'Welcome to Roomful',
    paragraphs: [
      'Confirm that this address is yours, and you can buy, make offers and write to the seller.',
    ],
    button: { label: 'Verify my email', path: links.emailed('verify', token, next) },
    footnote:
      'The link works once, for 24 hours. If you did not sign up, you can ignore this email.',
  };
}

export function recoveryLetter(token: string): Letter {
  return {
    subject: 'Reset your Roomful password',
    heading: 'Choose a new password',
    paragraphs: ['Someone asked to reset the password for this address.'],
    button: { label: 'Reset my password', path: links.emailed('recovery', token) },
    footnote:
      'The link works once, for an hour. If it was not you, ignore this email and your password stays as it is.',
  };
}
