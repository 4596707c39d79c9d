import type { Letter } from '#server/platform/mail/letter.ts';
import { links } from '#shared/routes.ts';

export function salesResumedLetter(
  optOutToken: string,
  homeSlug: string,
  items: Letter['items'],
): Letter {
  return {
    subject: 'Sales are open at Roomful',
    heading: 'Sales are open',
    paragraphs: [
      'You wanted to know when the home’s furniture went on sale. Every piece is one of a kind, and goes to the first person who pays.',
    ],
    items,
    button: { label: 'Shop the home', path: links.home(homeSlug) },
    footerLink: { label: 'Stop emails about sales opening', path: links.optOut(optOutToken) },
  };
}
