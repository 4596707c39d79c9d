import { importedItemSchema, type ImportedItem } from '../schemas/import.ts';
import { fields, type Field, type Layout } from './fields.ts';
import { findRows, type SheetRow } from './find-rows.ts';
import { readCell, type CellStyle, type RowValues } from './read-cell.ts';
import { usesDecimalCommas } from './read-number.ts';
import { Unreadable, type Sheet } from './sheet.ts';

type RowText = Partial<Record<Field, string>>;

/** What the seller typed over the cells, by row number. */
export type Fixes = Record<number, RowText>;

export interface ImportRow {
  rowNumber: number;
  title: string;
  askingCents: number | null;
  quantity: number;
  /** The cells as written, or as fixed. */
  text: RowText;
  problems: { field: Field; message: string }[];
  /** Null until every problem is fixed. */
  item: ImportedItem | null;
}

interface Column extends CellStyle {
  field: Field;
  index: number | undefined;
}

/** Reads a sheet into items. The server does this for a preview, and the browser after each fix. */
export function readRows(
  sheet: Sheet,
  layout: Layout,
  fixes: Fixes = {},
): { rows: ImportRow[]; totalRowNumbers: number[] } {
  const { itemRows, totalRowNumbers } = findRows(sheet, layout);
  const header = sheet.cells[layout.headerRow] ?? [];
  const columns = describeColumns(header, itemRows, layout);
  const tableWidth = widthOf(header, itemRows);
  const rowWithSku = new Map<string, number>();

  const rows = itemRows.map((sheetRow) => {
    const fix = fixes[sheetRow.rowNumber] ?? {};
    const row = readRow(sheetRow, columns, fix);

    if (sheetRow.cells.length > tableWidth && fix.askingCents === undefined) {
      const cells = sheetRow.cells.filter(Boolean).join(' | ').slice(0, 200);
      const message = `An unquoted comma may have split this row (${cells}). Type its price again.`;
      row.problems.unshift({ field: 'askingCents', message });
      row.askingCents = null;
    }

    const sku = row.item?.sku?.toLowerCase();
    if (sku && rowWithSku.has(sku)) {
      row.problems.push({ field: 'sku', message: `Row ${rowWithSku.get(sku)} has the same SKU.` });
    } else if (sku) rowWithSku.set(sku, row.rowNumber);

    return row.problems.length > 0 ? { ...row, item: null } : row;
  });
  return { rows, totalRowNumbers };
}

function describeColumns(header: string[], rows: SheetRow[], layout: Layout): Column[] {
  return fields.map((field) => {
    const index = layout.columns[field];
    const values = index === undefined ? [] : rows.map(({ cells }) => cells[index] ?? '');
    return {
      field,
      index,
      heading: header[index ?? -1] ?? '',
      decimalCommas: usesDecimalCommas(values),
      isOwnExport: layout.columns.id !== undefined,
    };
  });
}

/** As wide as the header, unless every row is wider, as when each ends with a delimiter. */
function widthOf(header: string[], rows: SheetRow[]): number {
  const narrowest = Math.min(...rows.map(({ cells }) => cells.length));
  const spillsOver = rows.some(({ cells }) => cells.slice(header.length).some(Boolean));
  return header.length > 0 && spillsOver ? header.length : Math.max(header.length, narrowest);
}

function readRow({ rowNumber, cells }: SheetRow, columns: Column[], fix: RowText): ImportRow {
  const text: RowText = {};
  const values: RowValues = {};
  const problems: ImportRow['problems'] = [];

  for (const column of columns) {
    const { field, index } = column;
    const cell = fix[field] ?? cells[index ?? -1];
    if (cell === undefined) continue;
    text[field] = cell;

    // A fix is typed in the shop's own way, whatever the column around it does.
    const style = field in fix ? { ...column, decimalCommas: false } : column;
    const read = readCell(field, cell, style);
    if (read instanceof Unreadable) problems.push({ field, message: read.message });
    else Object.assign(values, read);
  }

  const { quantity = 1, title = '', askingCents = null } = values;
  const report = (field: Field, message: string) => {
    if (!problems.some((problem) => problem.field === field)) problems.push({ field, message });
  };
  if (!title) report('title', 'There is no title.');
  if (askingCents === null) report('askingCents', 'There is no price.');

  const checked = importedItemSchema.safeParse(
    quantity > 0 ? values : { ...values, isDraft: true },
  );
  for (const { path, message } of checked.error?.issues ?? []) {
    const field = path[0] as Field;
    report(field.endsWith('Inches') && !text[field] ? 'dimensions' : field, message);
  }
  return { rowNumber, title, askingCents, quantity, text, problems, item: checked.data ?? null };
}
