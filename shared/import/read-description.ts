import { compile } from 'html-to-text';

const markup = /<\/(p|div|li|span|strong|b|em|i|h\d)>|<br\s?\/?>/i;
const ownLine = { leadingLineBreaks: 1, trailingLineBreaks: 1 };

const htmlToText = compile({
  wordwrap: false,
  whitespaceCharacters: ' \t\r\n\f\u200b\u00a0',
  limits: { maxDepth: 100 },
  selectors: [
    ...['p', 'table', 'tr', 'blockquote', 'h1', 'h2', 'h3', 'h4', 'h5', 'h6'].map((selector) => ({
      selector,
      format: 'block',
      options: ownLine,
    })),
    ...['img', 'hr'].map((selector) => ({ selector, format: 'skip' })),
    ...['td', 'th'].map((selector) => ({
      selector,
      format: 'inlineSurround',
      options: { suffix: ' ' },
    })),
    { selector: 'a', format: 'inline' },
    { selector: 'ul', options: { ...ownLine, itemPrefix: '• ' } },
    { selector: 'ol', format: 'orderedList', options: ownLine },
  ],
});

/** Web shops export descriptions as HTML. Text without markup is left exactly as it is. */
export function readDescription(cell: string): string {
  return markup.test(cell) ? htmlToText(cell) : cell;
}
