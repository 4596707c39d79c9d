import type { Outputs } from '#client/api/trpc.ts';
import { matchItems } from '#shared/import/match-items.ts';
import { itemsForQuantity, type QuantityChoice } from '#shared/import/quantity.ts';
import type { ImportRow } from '#shared/import/read-rows.ts';
import { importedItemSchema, type ImportedItem } from '#shared/schemas/import.ts';

export type ListedItem = Outputs['admin']['imports']['listed'][number];

/** What the seller has decided about one row. */
export interface RowChoices {
  isLeftOut?: boolean;
  isNew?: boolean;
  quantity?: QuantityChoice;
}

export type Outcome = 'new' | 'update' | 'untouched' | 'problem' | 'leftOut';

export interface PlannedRow extends ImportRow {
  outcome: Outcome;
  items: ImportedItem[];
  match?: ListedItem;
}

/** What confirming would do with each row. The server matches again, by the same rule. */
export function planImport(
  rows: ImportRow[],
  listed: ListedItem[],
  choicesFor: (rowNumber: number) => RowChoices,
): PlannedRow[] {
  const planned = rows.map((row) => planRow(row, choicesFor(row.rowNumber)));
  const matches = matchItems(
    planned.flatMap(({ items }) => items),
    listed,
  );

  let next = 0;
  return planned.map((row) => {
    const match = row.items.length > 0 ? matches[next] : undefined;
    next += row.items.length;
    if (!match) return row;
    return { ...row, match, outcome: match.availability === 'available' ? 'update' : 'untouched' };
  });
}

function planRow(
  row: ImportRow,
  { isLeftOut, isNew, quantity = 'pieces' }: RowChoices,
): PlannedRow {
  if (isLeftOut) return { ...row, outcome: 'leftOut', items: [] };
  if (!row.item) return { ...row, outcome: 'problem', items: [] };

  const items = itemsForQuantity({ ...row.item, isNew }, row.quantity, quantity);
  // A set's price or title can outgrow the limits that its row kept to.
  const issue = row.quantity > 1 && importedItemSchema.safeParse(items.at(-1)).error?.issues[0];
  return issue
    ? {
        ...row,
        outcome: 'problem',
        items: [],
        problems: [{ field: 'quantity', message: issue.message }],
      }
    : { ...row, outcome: 'new', items };
}
