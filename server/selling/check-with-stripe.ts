import { sql } from 'kysely';
import type { Order } from '#server/orders/orders.ts';
import { fromNow, now } from '#server/platform/clock.ts';
import type { Db } from '#server/platform/db/connect.ts';
import { queueJobs } from '#server/platform/outbox.ts';
import type { Services } from '#server/platform/services.ts';
import { DAY, HOUR, MINUTE, SECOND } from '#shared/duration.ts';
import { recordDispute } from './refunds/record-dispute.ts';
import { recordRefunds } from './refunds/record-refunds.ts';
import { settlePayment } from './settle-order.ts';

export const FIRST_STRIPE_CHECK = 5 * SECOND;
/** How long a card holder has to dispute a payment. */
const DISPUTE_PERIOD = 120 * DAY;

/** Brings an order in line with Stripe: its payment, its refunds and any dispute. */
export async function checkWithStripe({ db, payments }: Services, orderId: string): Promise<void> {
  const { paymentIntentId, paidAt } = await db
    .selectFrom('orders')
    .select(['paymentIntentId', 'paidAt'])
    .where('id', '=', orderId)
    .executeTakeFirstOrThrow();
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
    if (due.length === 0) return;

    const ids = due.map(({ id }) => id);
    const nextChecks = due.map((order) => nextCheck(order, Boolean(order.awaitsRefund)));
    await sql`
      update orders set stripe_check_at = next.at
      from unnest(${ids}::uuid[], ${nextChecks}::timestamptz[]) as next (id, at)
      where orders.id = next.id`.execute(tx);
    await queueJobs(
      tx,
      'checkWithStripe',
      ids.map((id) => ({ payload: { orderId: id }, uniqueKey: id })),
    );
  });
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
