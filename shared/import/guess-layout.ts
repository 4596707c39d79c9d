import { fields, headingPatterns, plainHeading, type Field, type Layout } from './fields.ts';
import { isEmptyRow, type Sheet } from './sheet.ts';

export const HEADER_SEARCH_ROWS = 30;
const SAMPLE_ROWS = 200;

interface Column {
  index: number;
  heading: string;
  /** The start of each cell that is not empty. */
  values: string[];
}

/** The first sheet that names a title and a price, else the first. */
export function guessSheet(sheets: Sheet[]): number {
  const index = sheets.findIndex(({ cells }) =>
    cells.slice(0, HEADER_SEARCH_ROWS).some((row) => {
      const named = fieldsNamedIn(row);
      return named.includes('title') && named.includes('askingCents');
    }),
  );
  return Math.max(index, 0);
}

export function guessLayout(sheet: Sheet, headerRow = guessHeaderRow(sheet)): Layout {
  const free = new Set(sampleColumns(sheet, headerRow));
  const columns: Layout['columns'] = {};
  const assign = (field: Field, column: Column | undefined) => {
    if (!column || columns[field] !== undefined) return;
    columns[field] = column.index;
    free.delete(column);
  };

  for (const field of fields) assign(field, bestColumnFor(field, [...free]));

  if (columns.title === undefined && columns.description !== undefined) {
    columns.title = columns.description;
    delete columns.description;
  }
  assign('title', [...free].find(isWordy));
  // Among unknown headings, a lone column of numbers is the price. Two would be a coin toss.
  const numeric = [...free].filter((column) => mostly(column, isNumeric));
  if (numeric.length === 1 && Object.keys(columns).length === 1) assign('askingCents', numeric[0]);

  return { headerRow, columns };
}

function guessHeaderRow({ cells }: Sheet): number {
  const top = cells.slice(0, HEADER_SEARCH_ROWS);
  const scores = top.map((row) => (row.some(isNumeric) ? 0 : fieldsNamedIn(row).length));
  const best = Math.max(...scores);
  if (best >= 2) return scores.indexOf(best);

  const firstWide = top.findIndex((row) => row.filter(Boolean).length > 1);
  if (firstWide === -1) return best > 0 ? scores.indexOf(best) : -1;
  return top[firstWide]?.some(isNumeric) ? -1 : firstWide;
}

function fieldsNamedIn(row: string[]): Field[] {
  const headings = row.map(plainHeading);
  return fields.filter((field) =>
    headingPatterns[field].some((pattern) => headings.some((heading) => pattern.test(heading))),
  );
}

function sampleColumns({ cells }: Sheet, headerRow: number): Column[] {
  const header = cells[headerRow] ?? [];
  const body = cells.slice(headerRow + 1).filter((row) => !isEmptyRow(row));
  const width = Math.max(header.length, ...body.slice(0, SAMPLE_ROWS).map((row) => row.length));

  return Array.from({ length: width }, (_, index) => ({
    index,
    heading: plainHeading(header[index] ?? ''),
    values: body.map((row) => row[index]?.slice(0, 100) ?? '').filter(Boolean),
  }));
}

function bestColumnFor(field: Field, columns: Column[]): Column | undefined {
  const candidates = headingPatterns[field]
    .flatMap((pattern) => columns.filter(({ heading }) => pattern.test(heading)))
    .filter((column) => suits(field, column));

  // A "Sale price" that few rows have is a discount; the "Regular price" beside it is the price.
  const fullest = Math.max(...candidates.map(({ values }) => values.length));
  return candidates.find(({ values }) => values.length * 2 >= fullest);
}

function suits(field: Field, column: Column): boolean {
  const { heading, values } = column;
  if (field === 'askingCents') return true;
  if (field === 'title') return /title|name/.test(heading) || !mostly(column, isNumeric);
  if (values.length === 0) return false;
  // Every sheet numbers its rows 1, 2, 3: as SKUs they would overwrite another sheet's items.
  if (field === 'sku') return heading.includes('sku') || !mostly(column, isNumeric);
  if (field === 'dimensions') return values.some((value) => /\d.*[x×].*\d/i.test(value));
  return true;
}

function isWordy(column: Column): boolean {
  return mostly(column, (value) => /\p{L}/u.test(value));
}

function isNumeric(cell: string): boolean {
  return /^\$?\s?\d[\d.,]*$/.test(cell);
}

function mostly({ values }: Column, holds: (value: string) => boolean): boolean {
  return values.filter(holds).length * 2 > values.length;
}
