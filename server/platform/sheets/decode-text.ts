import { isUtf8 } from 'node:buffer';
import { Refusal } from '#server/platform/refusal.ts';

/** The text of a file in any encoding that spreadsheet programs write. */
export function decodeText(file: Buffer): string {
  // Without `stream`, some Node releases take a shortcut that reads Windows-1252 as Latin-1.
  const text = new TextDecoder(encodingOf(file)).decode(file, { stream: true });

  if (text.includes('\0') || /^\s*(%PDF|\{\\rtf|<(\?xml|!doctype|html|table))/i.test(text)) {
    throw new Refusal('BAD_REQUEST', 'This is not a spreadsheet. Choose a CSV, TSV or XLSX file.');
  }
  // Files from MS-DOS programs end with a Ctrl-Z.
  return text.endsWith('\x1a') ? text.slice(0, -1) : text;
}

function encodingOf(file: Buffer): string {
  const [first, second] = file;
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  if (isUtf8(file)) return 'utf-8';
  // Excel's "CSV (Macintosh)" is the one format that ends its lines with a lone carriage return.
  return file.includes('\r') && !file.includes('\n') ? 'macintosh' : 'windows-1252';
}
