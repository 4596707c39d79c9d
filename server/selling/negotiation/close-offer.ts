import { checkMove, lockOffer, moveOffer, refusalAt } from '#server/offers/offers.ts';
import type { Services } from '#server/platform/services.ts';
import { endOrder } from '#server/selling/end-order.ts';
import type { OfferClosing } from '#shared/schemas/offer.ts';

const closings = {
  buyer: { action: 'withdraw', reason: 'withdrawn' },
  seller: { action: 'cancel', reason: 'ended_by_seller' },
} as const;

/** Withdraws a buyer's offer or, with no buyer, cancels it for the seller. A deal ends with its order. */
export async function closeOffer(
  services: Services,
  closing: OfferClosing,
  buyerId?: string,
): Promise<void> {
  const actor = buyerId ? 'buyer' : 'seller';
  const { action, reason } = closings[actor];

  const deal = await services.db.transaction().execute(async (tx) => {
    const locked = await lockOffer(tx, closing.offerId, buyerId);
    const { id, status } = locked.offer;
    checkMove(locked.offer, action, actor);
    if (status !== (closing.seenStatus ?? status)) throw refusalAt(status);

    if (status === 'accepted') {
      return tx
        .selectFrom('orders')
        .select('id')
        .where('offerId', '=', id)
        .where('status', '=', 'pending')
        .executeTakeFirstOrThrow();
    }
    await moveOffer(tx, locked, action, actor);
    return null;
  });

  // If a payment or another person got there first, the offer's new status says which.
  if (deal && !(await endOrder(services, deal.id, reason)))
    await closeOffer(services, closing, buyerId);
}
