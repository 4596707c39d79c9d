import { sql } from 'kysely';
import type { Staff } from '#server/accounts/actor.ts';
import { type LockedProduct, lockProducts } from '#server/catalog/lock-products.ts';
import { allProducts, availability, isShopStock } from '#server/catalog/product-queries.ts';
import { addProducts } from '#server/catalog/products.ts';
import { holdUnclosedHome } from '#server/homes/homes.ts';
import { openOffersOn } from '#server/offers/offers.ts';
import type { Db } from '#server/platform/db/connect.ts';
import { inTransaction } from '#server/platform/db/transaction.ts';
import { importedFields, keepingMarkdown, type ListedItem } from '#shared/import/changes.ts';
import { matchItems } from '#shared/import/match-items.ts';
import type { Import } from '#shared/schemas/import.ts';
import { changeProducts } from './change-products.ts';
import { reviseProducts } from './revise-products.ts';

/** Items that are on hold, sold or gone count as `untouched`. */
type ImportCounts = Record<'added' | 'updated' | 'unchanged' | 'untouched', number>;

const standing = sql<ListedItem['availability']>`coalesce(disposal::text, ${availability})`;

/** What a row can match. That includes deleted items that were sold, and those that were disposed of: neither may come back. */
export function listMatchable(db: Db, homeId: string): Promise<ListedItem[]> {
  return allProducts(db)
    .where('homeId', '=', homeId)
    .select([
      'products.id',
      'originalCents',
      ...importedFields.filter((field) => field !== 'isShopStock'),
    ])
    .select([standing.as('availability'), isShopStock.as('isShopStock')])
    .where(sql<boolean>`(archived_at is null or claims.kind = 'sale' or disposal is not null)`)
    .orderBy('sortOrder')
    .orderBy('products.id')
    .execute();
}

export function importItems(
  db: Db,
  staff: Staff,
  { homeId, items, newAsDrafts }: Import,
): Promise<ImportCounts> {
  return inTransaction(db, async (tx) => {
    const home = await holdUnclosedHome(tx, staff, homeId);
    // Imports take turns, so the second of a double click finds the items of the first.
    await sql`select pg_advisory_xact_lock(hashtext('import'))`.execute(tx);
    const matches = matchItems(items, await listMatchable(tx, homeId));
    const locked = await lockProducts(
      tx,
      matches.flatMap((match) => match?.id ?? []),
    );
    // Hiding some and selling others each end offers, which must all be locked in one go.
    await openOffersOn(tx, staff, locked);
    const lockedById = new Map(locked.map((product) => [product.id, product]));

    const rows = items.map(({ id: _exportedId, isNew: _isNew, isSold, ...changes }, index) => ({
      product: lockedById.get(matches[index]?.id ?? ''),
      changes,
      isSold,
    }));
    const fresh = rows.filter(({ product }) => !product);
    const matched = rows.flatMap(({ product, changes, isSold }) =>
      product && isEditable(product, homeId)
        ? [{ product, changes: keepingMarkdown(product, changes), isSold }]
        : [],
    );

    const editedIds = await reviseProducts(tx, matched);
    const addedIds = await addProducts(
      tx,
      home,
      fresh.map(({ changes }) => ({ ...changes, isDraft: newAsDrafts || changes.isDraft })),
    );
    const nowSoldIds = matched.filter(({ isSold }) => isSold).map(({ product }) => product.id);
    const soldIds = [...nowSoldIds, ...addedIds.filter((_, index) => fresh[index]?.isSold)];
    if (soldIds.length > 0) await changeProducts(tx, { action: 'markSoldElsewhere', ids: soldIds });

    const updated = new Set([...editedIds, ...nowSoldIds]).size;
    return {
      added: fresh.length,
      updated,
      unchanged: matched.length - updated,
      untouched: rows.length - fresh.length - matched.length,
    };
  });
}

/** It may have left the home between being matched and being locked. */
function isEditable(product: LockedProduct, homeId: string): boolean {
  return product.availability === 'available' && !product.archivedAt && product.homeId === homeId;
}
