import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { Refusal } from '#server/platform/refusal.ts';
import { MAX_SHEET_BYTES } from '#shared/import/sheet.ts';

// What spreadsheet programs write. Given every encoding to choose from, the detector misreads short files.
const includeEncodings = ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'cp1252', 'mac-roman'];

/** The text of a file in any encoding that spreadsheet programs write. */
export function decodeText(file: Buffer): string {
  // Windows ends no line without a line feed. In a short file, nothing else tells its é from a Mac's.
  const excludeEncodings = file.includes('\r') && !file.includes('\n') ? ['cp1252'] : null;
  const { encoding } = chardet.detect(file, {
    includeEncodings,
    excludeEncodings,
    maxBytes: MAX_SHEET_BYTES,
  });
  const text = encoding === null ? null : iconv.decode(file, encoding);

  if (text === null || /\0|^\s*(%PDF|\{\\rtf|<(\?xml|!doctype|html|table))/i.test(text)) {
    throw new Refusal('BAD_REQUEST', 'This is not a spreadsheet. Choose a CSV, TSV or XLSX file.');
  }
  // Files from MS-DOS programs end with a Ctrl-Z.
  return text.endsWith('\x1a') ? text.slice(0, -1) : text;
}
