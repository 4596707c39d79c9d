import { Refusal } from '#server/platform/refusal.ts';
import { isEmptyRow, MAX_SHEET_ROWS, TOO_MANY_ROWS } from '#shared/import/sheet.ts';

// Titles, the header and totals are not items. The exact limit is checked once they are known.
const MAX_FILLED_ROWS = MAX_SHEET_ROWS + 100;
const MAX_COLUMNS = 200;
const FURTHEST_ROW = 100_000;

/** Collects tidied rows, and gives up as soon as there are too many. */
export class SheetBuilder {
  readonly cells: string[][] = [];
  #filledRows = 0;
  #emptyRowsSinceLast = 0;

  add(rawRow: string[]): void {
    const row = rawRow.slice(0, MAX_COLUMNS).map(tidy);
    if (isEmptyRow(row)) {
      this.#emptyRowsSinceLast++;
      return;
    }

    const position = this.cells.length + this.#emptyRowsSinceLast;
    if (++this.#filledRows > MAX_FILLED_ROWS || position > FURTHEST_ROW) {
      throw new Refusal('BAD_REQUEST', TOO_MANY_ROWS);
    }
    for (; this.#emptyRowsSinceLast > 0; this.#emptyRowsSinceLast--) this.cells.push([]);
    this.cells.push(row);
  }
}

/** Exports keep a spreadsheet from running text as a formula, by writing ="007" or '=1+1. */
function tidy(cell: string): string {
  return cell
    .trim()
    .replace(/^="([^"]*)"$/, '$1')
    .replace(/^'(?='*[=+\-@\t\r])/, '');
}
