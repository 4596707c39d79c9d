import { lockKeptProduct } from '#server/catalog/lock-products.ts';
import { closeNegotiations } from '#server/offers/offers.ts';
import { now } from '#server/platform/clock.ts';
import type { Tx } from '#server/platform/db/connect.ts';
import { countRows } from '#server/platform/db/paging.ts';
import { Refusal } from '#server/platform/refusal.ts';

/** A product that history refers to is archived instead: gone from every list, and nothing lost. */
export async function deleteProduct(
  tx: Tx,
  id: string,
): Promise<{ outcome: 'deleted' | 'archived'; message: string }> {
  const product = await lockKeptProduct(tx, id);
  const name = `“${product.title}”`;
  if (product.availability === 'held') {
    throw new Refusal(
      'CONFLICT',
      `${name} is on hold for a buyer, so it was not deleted. End the hold first.`,
    );
  }

  const offers = await countRows(tx.selectFrom('offers').where('productId', '=', id));
  const claims = await countRows(tx.selectFrom('claims').where('productId', '=', id));
  if (offers + claims === 0) {
    await tx.deleteFrom('products').where('id', '=', id).execute();
    return { outcome: 'deleted', message: `${name} was deleted.` };
  }

  const isSold = product.availability === 'sold';
  await closeNegotiations(tx, [product], 'cancel');
  // A sold piece keeps its SKU, so that importing the same sheet again cannot put it back on sale.
  await tx
    .updateTable('products')
    .set({ archivedAt: now(), sku: isSold ? product.sku : null })
    .where('id', '=', id)
    .execute();
  const kept = isSold
    ? 'The record of its sale is kept.'
    : 'Its history is kept, and any open offers were cancelled.';
  return { outcome: 'archived', message: `${name} was removed from the shop. ${kept}` };
}
