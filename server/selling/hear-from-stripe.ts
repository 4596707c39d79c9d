import { type Buyer, system } from '#server/accounts/actor.ts';
import { type BuyerOrder, readOwnOrder } from '#server/orders/buyer-orders.ts';
import { setDeadlines } from '#server/orders/deadlines.ts';
import { findOrder, type Order } from '#server/orders/orders.ts';
import { fromNow, now } from '#server/platform/clock.ts';
import type { Db } from '#server/platform/db/connect.ts';
import { queueJobs } from '#server/platform/outbox.ts';
import type { Services } from '#server/platform/services.ts';
import { DAY, HOUR, MINUTE, SECOND } from '#shared/duration.ts';
import { recordDispute } from './refunds/record-dispute.ts';
import { recordRefunds } from './refunds/record-refunds.ts';
import { settlePayment } from './settle-order.ts';

// Three things make us ask Stripe about an order: the browser coming back, a webhook, and a timer.
// Any one of them is enough.

export const FIRST_STRIPE_CHECK = 5 * SECOND;
/** How long a card holder has to dispute a payment. */
const DISPUTE_PERIOD = 120 * DAY;

/** By order. Each says in the end whether the payment is over, one way or the other, and recorded. */
const settling = new Map<string, Promise<boolean>>();

/** The browser is back from paying. Its word counts for nothing, so we ask Stripe. */
export async function confirmOrder(
  services: Services,
  buyer: Buyer,
  orderId: string,
): Promise<BuyerOrder> {
  const { db } = services;
  const { paymentIntentId, paidAt } = await findOrder(db, buyer, orderId);
  if (paymentIntentId && !paidAt) await askAndSettle(services, orderId, paymentIntentId);
  return readOwnOrder(db, buyer, orderId);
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

/** Brings an order in line with Stripe: its payment, its refunds and any dispute. */
export async function checkWithStripe({ db, payments }: Services, orderId: string): Promise<void> {
  const { paymentIntentId, paidAt } = await findOrder(db, system, orderId);
  if (!paymentIntentId) return;

  if (!paidAt) {
    const payment = await payments.retrieve(paymentIntentId);
    await settlePayment(db, orderId, payment);
    if (payment.state !== 'succeeded') return;
  }
  await recordRefunds(db, orderId, await payments.listRefunds(paymentIntentId));
  await recordDispute(db, orderId, await payments.findDispute(paymentIntentId));
}

/** Webhooks are only a short cut. Without any, these checks reach the same result. */
export async function queueStripeChecks(db: Db): Promise<void> {
  await db.transaction().execute(async (tx) => {
    const due = await tx
      .selectFrom('orders')
      .selectAll()
      .select(({ exists, selectFrom }) =>
        exists(
          selectFrom('refunds')
            .whereRef('orderId', '=', 'orders.id')
            .where('refunds.status', '=', 'pending'),
        ).as('awaitsRefund'),
      )
      .where('stripeCheckAt', '<=', now())
      // Unpaid orders go first. The limit keeps the daily round within Stripe's rate limit.
      .orderBy('paidAt', 'desc')
      .limit(25)
      .forNoKeyUpdate()
      .skipLocked()
      .execute();
    await setDeadlines(
      tx,
      'stripeCheckAt',
      due.map((order) => ({ id: order.id, at: nextCheck(order, Boolean(order.awaitsRefund)) })),
    );
    await queueJobs(
      tx,
      'checkWithStripe',
      due.map(({ id }) => ({ payload: { orderId: id }, uniqueKey: id })),
    );
  });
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

function nextCheck(
  { status, paidAt, updatedAt, disputeStatus }: Order,
  awaitsRefund: boolean,
): Date | null {
  const backOff = Math.max(FIRST_STRIPE_CHECK, (now().getTime() - updatedAt.getTime()) / 4);
  if (status === 'pending') return fromNow(Math.min(backOff, 5 * MINUTE));
  if (awaitsRefund) return fromNow(Math.min(backOff, HOUR));
  return disputeStatus === 'open' || (paidAt && paidAt > fromNow(-DISPUTE_PERIOD))
    ? fromNow(DAY)
    : null;
}
