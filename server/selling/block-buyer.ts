import type { Staff } from '#server/accounts/actor.ts';
import { blockMailbox } from '#server/accounts/mailboxes.ts';
import { lockProducts } from '#server/catalog/lock-products.ts';
import { openOffersOn } from '#server/offers/offers.ts';
import { markClosing, type Order, ordersOf } from '#server/orders/orders.ts';
import type { Tx } from '#server/platform/db/connect.ts';
import { ProviderError } from '#server/platform/provider-error.ts';
import type { Services } from '#server/platform/services.ts';
import { endHold } from './holds.ts';
import { cancelNegotiation } from './move-offer.ts';

/** Stops a mailbox from buying, cancels its offers and frees what it holds. Paid orders stand. */
export async function blockBuyer(services: Services, staff: Staff, buyerId: string): Promise<void> {
  const holds = await services.db.transaction().execute(async (tx) => {
    const { accountIds } = await blockMailbox(tx, staff, buyerId);
    await cancelNegotiations(tx, staff, accountIds);
    return markHoldsClosing(tx, staff, accountIds);
  });

  try {
    for (const { id } of holds) await endHold(services, staff, id, 'ended_by_seller');
  } catch (error) {
    // The block stands, and the sweep frees the pieces once Stripe answers.
    if (!(error instanceof ProviderError)) throw error;
  }
}

async function cancelNegotiations(tx: Tx, staff: Staff, accountIds: string[]): Promise<void> {
  const pieces = await tx
    .selectFrom('offerItems')
    .select('productId')
    .where('openFor', 'in', accountIds)
    .execute();
  if (pieces.length === 0) return;

  const products = await lockProducts(
    tx,
    pieces.map(({ productId }) => productId),
  );
  for (const locked of await openOffersOn(tx, staff, products, { buyerIds: accountIds })) {
    // A deal ends with its hold.
    if (locked.offer.status !== 'accepted') await cancelNegotiation(tx, locked);
  }
}

async function markHoldsClosing(tx: Tx, staff: Staff, accountIds: string[]): Promise<Order[]> {
  const holds = await ordersOf(tx, staff)
    .where('buyerId', 'in', accountIds)
    .where('status', '=', 'pending')
    .execute();
  for (const order of holds) await markClosing(tx, order, 'ended_by_seller');
  return holds;
}
