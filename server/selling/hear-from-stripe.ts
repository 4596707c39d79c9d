import { type BuyerOrder, readOwnOrder } from '#server/orders/buyer-orders.ts';
import { queueJobs } from '#server/platform/outbox.ts';
import { notFound } from '#server/platform/refusal.ts';
import type { Services } from '#server/platform/services.ts';
import { settlePayment } from './settle-order.ts';

/** By order. Each says in the end whether the payment is over, one way or the other, and recorded. */
const settling = new Map<string, Promise<boolean>>();

/** The browser is back from paying. Its word counts for nothing, so we ask Stripe. */
export async function confirmOrder(
  services: Services,
  buyerId: string,
  orderId: string,
): Promise<BuyerOrder> {
  const { db } = services;
  const { paymentIntentId, paidAt } = await db
    .selectFrom('orders')
    .select(['paymentIntentId', 'paidAt'])
    .where('id', '=', orderId)
    .where('buyerId', '=', buyerId)
    .executeTakeFirstOrThrow(notFound('Order'));
  if (paymentIntentId && !paidAt) await askAndSettle(services, orderId, paymentIntentId);
  return readOwnOrder(db, buyerId, orderId);
}

/** Events about payments that are not ours are ignored: the Stripe account may serve other shops. */
export async function receiveWebhook(
  services: Services,
  body: Buffer,
  signature: string,
): Promise<void> {
  const { db, payments, log } = services;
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
    await askAndSettle(services, order.id, cue.paymentIntentId);
  } catch (err) {
    log.warn({ err }, 'A payment could not be settled at once');
    await checkLater();
  }
}

/**
 * The browser and the webhook arrive together, so the second waits to see if the first has done it
 * all. That only saves work: between processes, the order's lock does the same.
 */
async function askAndSettle(
  { db, payments }: Services,
  orderId: string,
  paymentIntentId: string,
): Promise<void> {
  const earlier = settling.get(orderId);
  if (earlier && (await earlier.catch(() => false))) return;

  const asking = payments.retrieve(paymentIntentId).then(async (payment) => {
    await settlePayment(db, orderId, payment);
    return payment.state !== 'open';
  });
  settling.set(orderId, asking);
  await asking.finally(() => settling.delete(orderId));
}
