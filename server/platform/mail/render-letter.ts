import { formatAmount } from '#shared/money.ts';
import { letterHtml } from './letter-html.ts';
import { type Letter, UNSUBSCRIBE_LINK } from './letter.ts';

export interface RenderedLetter {
  subject: string;
  text: string;
  html: string;
  calendar?: string;
}

/** Given the business's postal address, the letter ends as a broadcast must. */
export function renderLetter(
  letter: Letter,
  publicUrl: string,
  postalAddress?: string,
): RenderedLetter {
  return {
    // A subject is a header, and a line break in an item's title must not start another.
    subject: letter.subject.replace(/[\s\p{Cc}]+/gu, ' '),
    text: letterText(letter, publicUrl, postalAddress),
    html: letterHtml(letter, publicUrl, postalAddress),
    calendar: letter.calendar,
  };
}

function letterText(letter: Letter, publicUrl: string, postalAddress?: string): string {
  const { heading, paragraphs, quote, items, facts, button, footnote, footerLink } = letter;
  const blocks = [
    heading,
    ...paragraphs,
    quote?.replace(/^/gm, '> '),
    letter.pickupCode && `Pickup code: ${letter.pickupCode}`,
    letter.signInCode && `Sign-in code: ${letter.signInCode}`,
    items?.map((item) => itemText(item, publicUrl)).join('\n'),
    facts?.map(([label, value]) => `${label}: ${value}`).join('\n'),
    button && `${button.label}:\n${publicUrl}${button.path}`,
    footnote,
    footerLink && `${footerLink.label}:\n${publicUrl}${footerLink.path}`,
    postalAddress && `Unsubscribe from all alerts:\n${UNSUBSCRIBE_LINK}`,
    postalAddress ? `Roomful\n${postalAddress}` : 'Roomful',
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}

function itemText(item: NonNullable<Letter['items']>[number], publicUrl: string): string {
  const { title, priceCents, note, path } = item;
  const line = `${title}: ${formatAmount(priceCents)}${note ? ` (${note})` : ''}`;
  return path ? `${line}\n${publicUrl}${path}` : line;
}
