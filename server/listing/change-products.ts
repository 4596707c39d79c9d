import { type RawBuilder, sql } from 'kysely';
import { type LockedProduct, lockProducts } from '#server/catalog/lock-products.ts';
import { closeNegotiations } from '#server/offers/offers.ts';
import { now } from '#server/platform/clock.ts';
import type { Tx } from '#server/platform/db/connect.ts';
import { MIN_ASKING_CENTS } from '#shared/item.ts';
import type { BulkChange } from '#shared/schemas/product.ts';

interface BulkResult {
  /** Each with its price before the change, which is all that an undo needs. */
  changed: { id: string; previousAskingCents: number }[];
  skipped: { id: string; title: string; reason: string }[];
}

const ON_HOLD = 'It is on hold for a buyer.';

/** Why a product must be left as it is, or false if it can take the change. */
const obstacles: Record<BulkChange['action'], (product: LockedProduct) => string | false> = {
  publish: ({ isDraft }) => !isDraft && 'It is already published.',
  hide: ({ isDraft, availability }) =>
    isDraft ? 'It is already hidden.' : availability === 'held' && ON_HOLD,
  reduce: ({ availability }) => availability === 'sold' && 'It is sold.',
  restorePrices: ({ availability }) => availability === 'sold' && 'It is sold.',
  markSoldElsewhere: ({ availability }) =>
    availability === 'held' ? ON_HOLD : availability === 'sold' && 'It is already sold.',
  relist: ({ availability, orderId }) =>
    availability === 'sold'
      ? orderId !== null && 'It was paid for here. Refund its order to relist it.'
      : 'It is not sold.',
};

/** Applies one change to a selection, leaving out the products that cannot take it. */
export async function changeProducts(tx: Tx, change: BulkChange): Promise<BulkResult> {
  const result: BulkResult = { changed: [], skipped: [] };
  const changeable: LockedProduct[] = [];
  for (const product of await lockProducts(tx, change.ids)) {
    const { id, title, askingCents } = product;
    const reason = product.archivedAt ? 'It was deleted.' : obstacles[change.action](product);
    if (reason) {
      result.skipped.push({ id, title, reason });
    } else {
      result.changed.push({ id, previousAskingCents: askingCents });
      changeable.push(product);
    }
  }
  if (changeable.length > 0) await apply(tx, change, changeable);
  return result;
}

async function apply(tx: Tx, change: BulkChange, products: LockedProduct[]): Promise<unknown> {
  const ids = products.map(({ id }) => id);
  const update = tx.updateTable('products').where('id', 'in', ids);
  switch (change.action) {
    case 'publish':
    case 'hide':
      return update.set({ isDraft: change.action === 'hide' }).execute();
    case 'reduce':
      return update
        .set(
          priced(
            sql`greatest(${MIN_ASKING_CENTS}, round(asking_cents * (100 - ${change.percent}::numeric) / 100))`,
          ),
        )
        .execute();
    case 'restorePrices':
      return update
        .set(
          priced(
            sql`coalesce((${JSON.stringify(change.askingCents)}::jsonb ->> id::text)::int, asking_cents)`,
          ),
        )
        .execute();
    case 'markSoldElsewhere':
      await closeNegotiations(tx, products, 'loseToSale');
      return tx
        .insertInto('claims')
        .values(ids.map((productId) => ({ productId, kind: 'sale', createdAt: now() })))
        .execute();
    case 'relist':
      return tx
        .updateTable('claims')
        .set({ releasedAt: now() })
        .where('productId', 'in', ids)
        .where('releasedAt', 'is', null)
        .execute();
  }
}

/** The rule of `retailAfterEdit`, for many products in one statement. */
function priced(
  askingCents: RawBuilder<number>,
): Record<'askingCents' | 'retailCents', RawBuilder<number>> {
  return {
    askingCents,
    retailCents: sql`case retail_cents when asking_cents then ${askingCents} else retail_cents end`,
  };
}
