import type { Availability } from '../item.ts';
import type { Disposal } from '../leftovers.ts';
import { importedFieldsSchema, type ImportedItem } from '../schemas/import.ts';

type ImportedFields = Omit<ImportedItem, 'id' | 'isSold' | 'isNew'>;

/** An item of the shop, with everything that an import can change. */
export interface ListedItem extends ImportedFields {
  id: string;
  sku: string | null;
  originalCents?: number | null;
  availability: Availability | Disposal;
}

export interface Change {
  field: keyof ImportedFields | 'isSold';
  from: ImportedItem[Change['field']];
  to: ImportedItem[Change['field']];
}

export const importedFields = importedFieldsSchema.keyof().options;

/** What importing the item over a listed one would alter. */
export function changesTo(listed: ListedItem, item: ImportedItem): Change[] {
  if (listed.availability !== 'available') return [];
  const [before, after] = [asShown(listed), asShown(keepingMarkdown(listed, item))];

  const changes: Change[] = importedFields
    .filter((field) => after[field] !== undefined && after[field] !== before[field])
    .map((field) => ({ field, from: before[field], to: after[field] }));
  return item.isSold ? [...changes, { field: 'isSold', from: false, to: true }] : changes;
}

/** A sheet that still has a piece's original price does not undo its markdown. */
export function keepingMarkdown<Row extends ImportedFields>(
  { askingCents, originalCents }: Pick<ListedItem, 'askingCents' | 'originalCents'>,
  row: Row,
): Row {
  if (row.askingCents !== originalCents) return row;
  const retailCents = row.retailCents === originalCents ? null : row.retailCents;
  return { ...row, askingCents, retailCents };
}

/** A retail price that equals the asking price stands for none. */
function asShown(item: ImportedFields): ImportedFields {
  return item.retailCents === item.askingCents ? { ...item, retailCents: null } : item;
}
