import { randomUUID } from 'node:crypto';
import { type Insertable, sql } from 'kysely';
import { lockProducts } from '#server/catalog/lock-products.ts';
import { allProducts, availability } from '#server/catalog/product-queries.ts';
import { now } from '#server/platform/clock.ts';
import type { Db, Tx } from '#server/platform/db/connect.ts';
import type { Products } from '#server/platform/db/types.ts';
import { matchItems } from '#shared/import/match-items.ts';
import type { Availability } from '#shared/item.ts';
import { type Import, importedFieldsSchema } from '#shared/schemas/import.ts';
import { changeProducts } from './change-products.ts';
import { explainTakenSku, retailAfterEdit } from './save-product.ts';

const ROWS_PER_STATEMENT = 250;
const importedColumns = importedFieldsSchema.keyof().options;

interface ListedItem {
  id: string;
  sku: string | null;
  title: string;
  askingCents: number;
  availability: Availability;
}

/** Items that are on hold or sold count as `untouched`. */
type ImportCounts = Record<'added' | 'updated' | 'unchanged' | 'untouched', number>;

/** What a row can match. That includes deleted items that were sold, which must not come back. */
export function listMatchable(db: Db): Promise<ListedItem[]> {
  return allProducts(db)
    .select(['products.id', 'sku', 'title', 'askingCents', availability.as('availability')])
    .where((eb) => eb('archivedAt', 'is', null).or('claims.kind', '=', 'sale'))
    .orderBy('sortOrder')
    .orderBy('products.id')
    .execute();
}

export async function importItems(tx: Tx, { items, newAsDrafts }: Import): Promise<ImportCounts> {
  // Imports take turns, so the second of a double click finds the items of the first.
  await sql`select pg_advisory_xact_lock(hashtext('import'))`.execute(tx);
  const matches = matchItems(items, await listMatchable(tx));
  const locked = await lockProducts(
    tx,
    matches.flatMap((match) => match?.id ?? []),
  );
  const lockedById = new Map(locked.map((product) => [product.id, product]));

  const counts: ImportCounts = { added: 0, updated: 0, unchanged: 0, untouched: 0 };
  const rows: Insertable<Products>[] = [];
  const soldIds: string[] = [];
  const lastPlace = await lastSortOrder(tx);
  const createdAt = now();

  for (const [index, { id: _exportedId, isNew: _isNew, isSold, ...item }] of items.entries()) {
    const before = lockedById.get(matches[index]?.id ?? '');
    if (before && before.availability !== 'available') {
      counts.untouched++;
      continue;
    }

    const id = before?.id ?? randomUUID();
    if (isSold) soldIds.push(id);
    if (before) {
      const {
        availability: _availability,
        photoId: _photoId,
        orderId: _orderId,
        ...stored
      } = before;
      const after = {
        ...stored,
        ...withoutUndefined(item),
        retailCents: retailAfterEdit(before, item),
      };
      const differs = importedColumns.some((column) => after[column] !== stored[column]);
      if (differs) rows.push(after);
      counts[differs || isSold ? 'updated' : 'unchanged']++;
    } else {
      counts.added++;
      rows.push({
        ...item,
        id,
        retailCents: item.retailCents ?? item.askingCents,
        isDraft: newAsDrafts || item.isDraft,
        sortOrder: lastPlace + counts.added,
        createdAt,
      });
    }
  }

  await saveRows(tx, rows);
  if (soldIds.length > 0) await changeProducts(tx, { action: 'markSoldElsewhere', ids: soldIds });
  return counts;
}

async function lastSortOrder(tx: Tx): Promise<number> {
  const last = await tx
    .selectFrom('products')
    .select('sortOrder')
    .orderBy('sortOrder', 'desc')
    .limit(1)
    .executeTakeFirst();
  return last?.sortOrder ?? 0;
}

async function saveRows(tx: Tx, rows: Insertable<Products>[]): Promise<void> {
  const fromRow = Object.fromEntries(
    importedColumns.map((column) => [column, sql.ref(`excluded.${column}`)]),
  );
  for (let start = 0; start < rows.length; start += ROWS_PER_STATEMENT) {
    await tx
      .insertInto('products')
      .values(rows.slice(start, start + ROWS_PER_STATEMENT))
      .onConflict((conflict) => conflict.column('id').doUpdateSet(fromRow))
      .execute()
      .catch(explainTakenSku);
  }
}

function withoutUndefined<Values extends object>(values: Values): Values {
  return Object.fromEntries(
    Object.entries(values).filter(([, value]) => value !== undefined),
  ) as Values;
}
