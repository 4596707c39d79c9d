import { Refusal } from '#server/platform/refusal.ts';
import { readSpreadsheet } from '#server/platform/sheets/read-spreadsheet.ts';
import type { Layout } from '#shared/import/fields.ts';
import { guessLayout, guessSheet } from '#shared/import/guess-layout.ts';
import { readRows, type ImportRow } from '#shared/import/read-rows.ts';
import { MAX_SHEET_ROWS, TOO_MANY_ROWS, type Sheet } from '#shared/import/sheet.ts';

interface ImportPreview {
  rows: Omit<ImportRow, 'text' | 'item'>[];
  totalRowNumbers: number[];
  /** The cells come too, so the browser can read them again when the seller corrects something. */
  sheets: Sheet[];
  layout: Layout;
}

/** What importing the file would give. Nothing is stored. */
export async function previewImport(file: Buffer): Promise<ImportPreview> {
  const sheets = await readSpreadsheet(file);
  const sheet = sheets[guessSheet(sheets)];
  if (!sheet) throw new Refusal('BAD_REQUEST', 'This spreadsheet is empty.');

  const layout = guessLayout(sheet);
  const { rows, totalRowNumbers } = readRows(sheet, layout);
  if (rows.length > MAX_SHEET_ROWS) throw new Refusal('BAD_REQUEST', TOO_MANY_ROWS);

  return {
    rows: rows.map(({ text: _text, item: _item, ...row }) => row),
    totalRowNumbers,
    sheets,
    layout,
  };
}
