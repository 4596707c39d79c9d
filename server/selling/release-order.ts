import { lockOffer, moveOffer } from '#server/offers/offers.ts';
import { type LockedOrder, moveOrder, type Order } from '#server/orders/orders.ts';
import { readOrder } from '#server/orders/read-order.ts';
import { now } from '#server/platform/clock.ts';
import type { Tx } from '#server/platform/db/connect.ts';
import type { ClosingReason } from '#server/platform/db/types.ts';
import { queueMail } from '#server/platform/mail/queue-mail.ts';
import { type OfferAction, offerTransitions } from '#shared/offer.ts';
import { holdEndedMail } from './letters/order-letters.ts';
import { openOrder } from './open-order.ts';

/** How a deal ends with its order. For any other reason only the order was at fault. */
const dealEndings: Partial<Record<ClosingReason, OfferAction>> = {
  expired: 'expire',
  withdrawn: 'withdraw',
  ended_by_seller: 'cancel',
};

/** Frees the items of a pending order. Only for one that can no longer be paid. */
export async function releaseOrder(
  tx: Tx,
  { order }: LockedOrder,
  fallbackReason: ClosingReason,
): Promise<void> {
  if (order.status !== 'pending') return;
  const closingReason = order.closingReason ?? fallbackReason;

  await moveOrder(tx, order, 'release', {
    changes: { closingReason, pickupWindowId: null, stripeCheckAt: null },
  });
  await tx
    .updateTable('claims')
    .set({ releasedAt: now() })
    .where('orderId', '=', order.id)
    .execute();

  if (order.offerId) await endOrRenewDeal(tx, order, order.offerId, closingReason);
  else if (closingReason === 'ended_by_seller')
    await queueMail(tx, holdEndedMail(await readOrder(tx, order.id)));
}

async function endOrRenewDeal(
  tx: Tx,
  order: Order,
  offerId: string,
  reason: ClosingReason,
): Promise<void> {
  const locked = await lockOffer(tx, offerId);
  const ending = dealEndings[reason];
  if (ending) {
    await moveOffer(tx, locked, ending, offerTransitions[ending].by);
    return;
  }

  const { product } = locked;
  await openOrder(tx, {
    buyerId: order.buyerId,
    offerId,
    lines: [{ product, priceCents: Math.min(order.totalCents, product.askingCents) }],
    holdMs: order.holdExpiresAt.getTime() - now().getTime(),
  });
}
