import { readSettings, refuseWhilePaused } from '#server/homes/settings.ts';
import { takePlace } from '#server/homes/windows.ts';
import { lockOrder, type Order } from '#server/orders/orders.ts';
import { fromNow, now } from '#server/platform/clock.ts';
import type { Tx } from '#server/platform/db/connect.ts';
import { Refusal } from '#server/platform/refusal.ts';
import type { Services } from '#server/platform/services.ts';
import type { Payment } from '#server/platform/stripe.ts';
import { FIRST_STRIPE_CHECK } from '#server/selling/check-with-stripe.ts';
import { isOpen } from '#server/selling/hold-expiry.ts';
import { settlePayment } from '#server/selling/settle-order.ts';
import type { OrderWindow } from '#shared/schemas/order.ts';

/** Gives out the secret with which the browser pays, once the order knows its window and its payment. */
export async function payOrder(
  services: Services,
  buyerId: string,
  choice: OrderWindow,
): Promise<{ paymentIntentId: string; clientSecret: string }> {
  const { db, payments } = services;
  const order = await db.transaction().execute((tx) => bookWindow(tx, buyerId, choice));
  const payment = order.paymentIntentId
    ? await payments.retrieve(order.paymentIntentId)
    : await attachPayment(services, order);
  if (payment?.state === 'open')
    return { paymentIntentId: payment.id, clientSecret: payment.clientSecret };

  // The order has moved on since we read it. Once that is recorded, a second look says how.
  if (payment) await settlePayment(db, order.id, payment);
  return payOrder(services, buyerId, choice);
}

async function bookWindow(
  tx: Tx,
  buyerId: string,
  { orderId, pickupWindowId }: OrderWindow,
): Promise<Order> {
  const order = await lockOrder(tx, orderId, buyerId);
  if (order.paidAt)
    throw new Refusal('CONFLICT', 'This order has already been paid for.', 'alreadyPaid');
  refuseWhilePaused(await readSettings(tx));
  if (!isOpen(order)) {
    throw new Refusal('CONFLICT', 'This checkout has ended. Please start again.', 'checkoutEnded');
  }
  if (order.offerId) await refuseStaleDeal(tx, order);

  await takePlace(tx, pickupWindowId, orderId);
  await tx
    .updateTable('orders')
    .set({ pickupWindowId, stripeCheckAt: fromNow(FIRST_STRIPE_CHECK), updatedAt: now() })
    .where('id', '=', orderId)
    .execute();
  return order;
}

async function refuseStaleDeal(tx: Tx, order: Order): Promise<void> {
  const { askingCents } = await tx
    .selectFrom('orderItems')
    .innerJoin('products', 'products.id', 'productId')
    .select('askingCents')
    .where('orderId', '=', order.id)
    .executeTakeFirstOrThrow();
  if (askingCents < order.totalCents) {
    throw new Refusal(
      'CONFLICT',
      'The asking price has dropped below your deal, so you pay less. Please check the new total.',
      'priceDropped',
    );
  }
}

/** Null if the order began closing, or got its payment from another request, in the meantime. */
async function attachPayment(
  { db, payments, log }: Services,
  order: Order,
): Promise<Payment | null> {
  const payment = await payments.create(order);
  const { numUpdatedRows } = await db
    .updateTable('orders')
    .set({ paymentIntentId: payment.id })
    .where('id', '=', order.id)
    .where('status', '=', 'pending')
    .where('closingReason', 'is', null)
    .where('paymentIntentId', 'is', null)
    .executeTakeFirst();
  if (numUpdatedRows > 0n) return payment;

  // Nobody has its secret, so it cannot be paid even if this fails.
  await payments
    .cancel(payment.id)
    .catch((err: unknown) => log.warn({ err }, 'A spare payment was left open'));
  return null;
}
