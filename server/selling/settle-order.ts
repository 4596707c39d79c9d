import { closeNegotiations, lockOffer, moveOffer } from '#server/offers/offers.ts';
import { type LockedOrder, lockOrderAndProducts, moveOrder } from '#server/orders/orders.ts';
import { newPickupCode } from '#server/orders/pickup-code.ts';
import { readOrder } from '#server/orders/read-order.ts';
import { fromNow, now } from '#server/platform/clock.ts';
import type { Db, Tx } from '#server/platform/db/connect.ts';
import { queueMail } from '#server/platform/mail/queue-mail.ts';
import type { Payment } from '#server/platform/stripe.ts';
import { DAY } from '#shared/duration.ts';
import { saleMail } from './letters/order-letters.ts';
import { startIfSoon } from './pickup/reminders.ts';
import { refundUndeliverable } from './refunds/refund-undeliverable.ts';
import { releaseOrder } from './release-order.ts';

/** Acts on Stripe's word about an order's payment. Nothing else makes an order paid. Idempotent. */
export async function settlePayment(db: Db, orderId: string, payment: Payment): Promise<void> {
  if (payment.state === 'open') return;

  await db.transaction().execute(async (tx) => {
    const locked = await lockOrderAndProducts(tx, orderId);
    const { order } = locked;
    if (order.paidAt) return;
    if (payment.state === 'cancelled') return releaseOrder(tx, locked, 'payment_cancelled');

    const isExact = payment.currency === 'usd' && payment.receivedCents === order.totalCents;
    if (isExact && order.status === 'pending') return sell(tx, locked);

    await releaseOrder(tx, locked, 'wrong_payment');
    await refundUndeliverable(tx, order, payment.receivedCents);
  });
}

async function sell(tx: Tx, { order, products }: LockedOrder): Promise<void> {
  await moveOrder(tx, order, 'pay', {
    changes: {
      paidAt: now(),
      closingReason: null,
      serviceFeeBasisPoints: tx.selectFrom('shopSettings').select('serviceFeeBasisPoints'),
      pickupCode: await newPickupCode(tx),
      remindedFor: startIfSoon(tx, order.pickupWindowId),
      stripeCheckAt: fromNow(DAY),
    },
  });
  await tx.updateTable('claims').set({ kind: 'sale' }).where('orderId', '=', order.id).execute();

  if (order.offerId) await moveOffer(tx, await lockOffer(tx, order.offerId), 'complete', 'system');
  await closeNegotiations(tx, products, 'loseToSale', order.buyerId);
  await queueMail(tx, ...saleMail(await readOrder(tx, order.id)));
}
