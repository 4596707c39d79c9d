import { strFromU8, unzipSync, zipSync, type Unzipped } from 'fflate';
import { Refusal } from '#server/platform/refusal.ts';
import { runInWorker } from '#server/platform/run-in-worker.ts';
import type { Sheet } from '#shared/import/sheet.ts';
import { SheetBuilder } from './sheet-builder.ts';

const MAX_UNPACKED_BYTES = 25 * 1024 * 1024;
const NOT_A_WORKBOOK =
  'This file cannot be read as an Excel workbook. Save it again as .xlsx or CSV.';

type Cell = string | number | boolean | Date | null;

/** The visible sheets of an XLSX file. */
export async function readWorkbook(file: Buffer): Promise<Sheet[]> {
  const parts = unpack(file);
  const workbook = parts['xl/workbook.xml'];
  if (!workbook) throw new Refusal('BAD_REQUEST', NOT_A_WORKBOOK);

  // The reader is given our own repacking, so it never inflates more than was counted here.
  const sheets = await runInWorker<{ sheet: string; data: Cell[][] }[]>({
    library: 'read-excel-file/node',
    script: '(library.default ?? library)(Buffer.from(file)).then(reply)',
    file: zipSync(parts, { level: 0 }),
  }).catch(() => {
    throw new Refusal('BAD_REQUEST', NOT_A_WORKBOOK);
  });

  const sheetTags = strFromU8(workbook).match(/<(\w+:)?sheet\s[^>]*>/g) ?? [];
  return sheets
    .filter((_, index) => !/state="(hidden|veryHidden)"/.test(sheetTags[index] ?? ''))
    .map(({ sheet: name, data }) => {
      const sheet = new SheetBuilder();
      for (const row of data) sheet.add(row.map(toText));
      return { name, cells: sheet.cells };
    });
}

function unpack(file: Buffer): Unzipped {
  let unpackedBytes = 0;
  try {
    return unzipSync(file, {
      filter: ({ name, originalSize }) => {
        if (!/\.(xml|rels)$/.test(name)) return false;
        unpackedBytes += originalSize;
        if (unpackedBytes <= MAX_UNPACKED_BYTES) return true;
        throw new Refusal(
          'BAD_REQUEST',
          'This workbook unpacks to more than 25 MB. Save the sheet of items as CSV.',
        );
      },
    });
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal('BAD_REQUEST', NOT_A_WORKBOOK);
  }
}

function toText(cell: Cell): string {
  if (cell instanceof Date) return Number.isNaN(+cell) ? '' : cell.toISOString().slice(0, 10);
  // A formula such as =B2/3 stores more decimals than the seller sees.
  if (typeof cell === 'number') return String(Number(cell.toFixed(2)));
  return String(cell ?? '');
}
