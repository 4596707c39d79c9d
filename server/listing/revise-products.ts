import { system } from '#server/accounts/actor.ts';
import type { LockedProduct } from '#server/catalog/lock-products.ts';
import { editProducts, type ProductChange } from '#server/catalog/products.ts';
import { openOffersOn } from '#server/offers/offers.ts';
import type { Tx } from '#server/platform/db/connect.ts';
import { cancelNegotiation } from '#server/selling/move-offer.ts';

/** The seller's edits, with what they mean for buyers. Returns the ids of the products that changed. */
export async function reviseProducts(tx: Tx, edits: ProductChange[]): Promise<string[]> {
  const hidden = edits.flatMap(({ product, changes }) =>
    changes.isDraft && !product.isDraft ? [product] : [],
  );
  await endOffersOn(tx, hidden, 'This piece has been taken off sale.');
  return editProducts(tx, edits);
}

export async function endOffersOn(tx: Tx, products: LockedProduct[], why: string): Promise<void> {
  if (products.length === 0) return;
  for (const offer of await openOffersOn(tx, system, products))
    await cancelNegotiation(tx, offer, why);
}
