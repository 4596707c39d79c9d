import { lockOrderAndProducts, type Order } from '#server/orders/orders.ts';
import { now } from '#server/platform/clock.ts';
import type { Db } from '#server/platform/db/connect.ts';
import type { ClosingReason } from '#server/platform/db/types.ts';
import { ProviderError } from '#server/platform/provider-error.ts';
import { notFound, Refusal } from '#server/platform/refusal.ts';
import type { Services } from '#server/platform/services.ts';
import { extendUnpayableDeals } from './hold-expiry.ts';
import { releaseOrder } from './release-order.ts';
import { settlePayment } from './settle-order.ts';

/**
 * The one way to end a pending order: mark it closing, cancel its payment, release its items.
 * If the payment got there first, the sale stands. If Stripe is down, the sweep finishes the job.
 * Says whether this call is what ended it.
 */
export async function endOrder(
  { db, payments }: Services,
  orderId: string,
  reason: ClosingReason,
): Promise<boolean> {
  const hasMarked = await markClosing(db, orderId, reason);
  const { status, closingReason, paymentIntentId } = await readStanding(db, orderId);

  if (status === 'pending' && closingReason) {
    if (paymentIntentId) {
      const payment = await payments.cancel(paymentIntentId);
      if (payment.state === 'open')
        throw new ProviderError('Stripe could not cancel the payment yet.', 'unknown');
      await settlePayment(db, orderId, payment);
    } else {
      await db
        .transaction()
        .execute(async (tx) => releaseOrder(tx, await lockOrderAndProducts(tx, orderId), reason));
    }
  }
  return hasMarked && !(await readStanding(db, orderId)).paidAt;
}

/** For the seller, who may end any hold, and for a buyer, who may leave their own checkout. */
export async function endHold(
  services: Services,
  orderId: string,
  buyerId?: string,
): Promise<void> {
  const order = await readStanding(services.db, orderId);
  if (buyerId && order.buyerId !== buyerId) throw notFound('Order')();
  if (await endOrder(services, orderId, buyerId ? 'withdrawn' : 'ended_by_seller')) return;

  throw (await readStanding(services.db, orderId)).paidAt
    ? new Refusal('CONFLICT', 'The payment got there first, so the sale stands.', 'alreadyPaid')
    : new Refusal('CONFLICT', 'This hold has already ended.', 'checkoutEnded');
}

// From here on `payOrder` stores no payment, so the one that we go on to cancel is the only one.
async function markClosing(
  db: Db,
  orderId: string,
  closingReason: ClosingReason,
): Promise<boolean> {
  let mark = db
    .updateTable('orders')
    .set({ closingReason })
    .where('id', '=', orderId)
    .where('status', '=', 'pending')
    .where('closingReason', 'is', null);
  if (closingReason === 'expired') {
    await extendUnpayableDeals(db);
    mark = mark.where('holdExpiresAt', '<=', now());
  }
  return (await mark.executeTakeFirst()).numUpdatedRows > 0n;
}

function readStanding(db: Db, orderId: string): Promise<Order> {
  return db
    .selectFrom('orders')
    .selectAll()
    .where('id', '=', orderId)
    .executeTakeFirstOrThrow(notFound('Order'));
}
