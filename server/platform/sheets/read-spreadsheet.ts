import { Refusal } from '#server/platform/refusal.ts';
import { heavyWork } from '#server/platform/work-queue.ts';
import { MAX_SHEET_BYTES, SHEET_TOO_LARGE, type Sheet } from '#shared/import/sheet.ts';
import { readDelimited } from './read-delimited.ts';
import { readWorkbook } from './read-workbook.ts';

const ZIP_SIGNATURE = '504b0304';
const OLD_OFFICE_SIGNATURE = 'd0cf11e0';

/** The tables in a CSV, TSV or XLSX file, which is recognised by its content. */
export async function readSpreadsheet(file: Buffer): Promise<Sheet[]> {
  if (file.length > MAX_SHEET_BYTES) throw new Refusal('BAD_REQUEST', SHEET_TOO_LARGE);

  const signature = file.toString('hex', 0, 4);
  if (signature === OLD_OFFICE_SIGNATURE) {
    throw new Refusal(
      'BAD_REQUEST',
      'This is an old .xls file, or has a password. Save it as .xlsx or CSV, without a password.',
    );
  }

  const sheets = await heavyWork.run(async () =>
    signature === ZIP_SIGNATURE
      ? readWorkbook(file)
      : [{ name: 'Sheet', cells: await readDelimited(file) }],
  );

  return sheets.filter(({ cells }) => cells.length > 0);
}
