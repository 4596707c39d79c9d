import type { Layout } from './fields.ts';
import { readPrice } from './read-price.ts';
import { isEmptyRow, type Sheet } from './sheet.ts';

// "Total" and "Kitchen subtotal:" are sums. "Total Gym" is for sale.
const totalLabel =
  /^(sum|(.{1,40}\s)?(sub-?)?totals?|(grand )?totals? (value|price|asking|items|amount|cost|for .+))\s?(\(.*\))?:?$/i;

export interface SheetRow {
  /** As the seller's spreadsheet numbers it, from 1. */
  rowNumber: number;
  cells: string[];
}

/** The rows below the header that are neither empty, nor the header again, nor a total. */
export function findRows(
  sheet: Sheet,
  layout: Layout,
): { itemRows: SheetRow[]; totalRowNumbers: number[] } {
  const { title = -1, askingCents = -1, id = -1 } = layout.columns;
  const header = sheet.cells[layout.headerRow]?.join('\t');
  const itemRows: SheetRow[] = [];
  const totalRowNumbers: number[] = [];
  let sumCents = 0;

  for (const [index, cells] of sheet.cells.entries()) {
    if (index <= layout.headerRow || isEmptyRow(cells) || cells.join('\t') === header) continue;

    const price = readPrice(cells[askingCents]?.slice(0, 30) ?? '', false);
    const labels = cells[title] ? [cells[title]] : cells;
    const isBareSum = !cells[title] && itemRows.length > 1 && price === sumCents;
    if (!cells[id] && (isBareSum || labels.some((label) => totalLabel.test(label)))) {
      totalRowNumbers.push(index + 1);
    } else {
      itemRows.push({ rowNumber: index + 1, cells });
      if (typeof price === 'number') sumCents += price;
    }
  }
  return { itemRows, totalRowNumbers };
}
