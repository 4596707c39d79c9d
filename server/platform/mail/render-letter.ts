import { formatAmount } from '#shared/money.ts';
import { letterHtml } from './letter-html.ts';
import type { Letter } from './letter.ts';

export interface RenderedLetter {
  subject: string;
  text: string;
  html: string;
  calendar?: string;
}

export function renderLetter(letter: Letter, publicUrl: string): RenderedLetter {
  return {
    // A subject is a header, and a line break in an item's title must not start another.
    subject: letter.subject.replace(/[\s\p{Cc}]+/gu, ' '),
    text: letterText(letter, publicUrl),
    html: letterHtml(letter, publicUrl),
    calendar: letter.calendar,
  };
}

function letterText(letter: Letter, publicUrl: string): string {
  const { heading, paragraphs, quote, items, facts, button, footnote, footerLink } = letter;
  const blocks = [
    heading,
    ...paragraphs,
    quote?.replace(/^/gm, '> '),
    letter.pickupCode && `Pickup code: ${letter.pickupCode}`,
    items?.map(({ title, priceCents }) => `${title}: ${formatAmount(priceCents)}`).join('\n'),
    facts?.map(([label, value]) => `${label}: ${value}`).join('\n'),
    button && `${button.label}:\n${publicUrl}${button.path}`,
    footnote,
    footerLink && `${footerLink.label}:\n${publicUrl}${footerLink.path}`,
    'Roomful',
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}
