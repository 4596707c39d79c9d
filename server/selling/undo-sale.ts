import { now } from '#server/platform/clock.ts';
import type { Tx } from '#server/platform/db/connect.ts';

/** Gives items of a paid order back to the seller. Those that are back already stay as they are. */
export async function undoSale(
  tx: Tx,
  orderId: string,
  { productIds, relist }: { productIds: string[]; relist: boolean },
): Promise<void> {
  const released = await tx
    .updateTable('claims')
    .set({ releasedAt: now() })
    .where('orderId', '=', orderId)
    .where('productId', 'in', productIds)
    .where('releasedAt', 'is', null)
    .returning('productId')
    .execute();
  const ids = released.map(({ productId }) => productId);
  if (ids.length === 0) return;

  if (relist) {
    await tx
      .updateTable('products')
      .set({ archivedAt: null, isDraft: false })
      .where('id', 'in', ids)
      .execute();
  } else {
    // It stays off sale as a piece sold elsewhere does, which the seller can undo at any time.
    await tx
      .insertInto('claims')
      .values(ids.map((productId) => ({ productId, kind: 'sale', createdAt: now() })))
      .execute();
  }
}
