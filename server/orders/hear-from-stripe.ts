import { queueJobs } from '#server/jobs/queue-job.ts';
import type { Services } from '#server/services.ts';
import { type BuyerOrder, readOwnOrder } from './buyer-orders.ts';
import { settlePayment } from './settle-payment.ts';
import { notFound } from '#server/refusal.ts';

/** The browser is back from paying. Its word counts for nothing, so we ask Stripe. */
export async function confirmOrder(
  { db, payments }: Services,
  buyerId: string,
  orderId: string,
): Promise<BuyerOrder> {
  const { paymentIntentId, paidAt } = await db
    .selectFrom('orders')
    .select(['paymentIntentId', 'paidAt'])
    .where('id', '=', orderId)
    .where('buyerId', '=', buyerId)
    .executeTakeFirstOrThrow(notFound('Order'));
  if (paymentIntentId && !paidAt)
    await settlePayment(db, orderId, await payments.retrieve(paymentIntentId));
  return readOwnOrder(db, buyerId, orderId);
}

/** Events about payments that are not ours are ignored: the Stripe account may serve other shops. */
export async function receiveWebhook(
  { db, payments, log }: Services,
  body: Buffer,
  signature: string,
): Promise<void> {
  const cue = payments.readWebhook(body, signature);
  if (!cue) return;
  const order = await db
    .selectFrom('orders')
    .select(['id', 'paidAt'])
    .where('paymentIntentId', '=', cue.paymentIntentId)
    .executeTakeFirst();
  if (!order) return;

  // It has no unique key, since a check that is already running may have asked too early.
  const checkLater = (): Promise<void> =>
    queueJobs(db, 'checkWithStripe', [{ payload: { orderId: order.id } }]);
  if (cue.about === 'aftermath') return checkLater();
  if (order.paidAt) return;

  try {
    await settlePayment(db, order.id, await payments.retrieve(cue.paymentIntentId));
  } catch (err) {
    log.warn({ err }, 'A payment could not be settled at once');
    await checkLater();
  }
}
