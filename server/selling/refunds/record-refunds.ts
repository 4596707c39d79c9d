import {
  amendOrder,
  type LockedOrder,
  lockOrderAndProducts,
  type Order,
} from '#server/orders/orders.ts';
import { readOrder } from '#server/orders/read-order.ts';
import { now } from '#server/platform/clock.ts';
import type { Db, Tx } from '#server/platform/db/connect.ts';
import type { RefundStatus } from '#server/platform/db/types.ts';
import { queueMail } from '#server/platform/mail/queue-mail.ts';
import type { StripeRefund } from '#server/platform/stripe.ts';
import { refundFailedMail } from '#server/selling/letters/refund-letters.ts';
import { formatAmount } from '#shared/money.ts';
import { refundableCents } from '#shared/order.ts';
import { applyRefund, type Refund } from './apply-refund.ts';

/** A refund only ever moves forward, so a stale answer from Stripe changes nothing. */
const progress: Record<RefundStatus, number> = { pending: 0, succeeded: 1, failed: 2 };

/** Takes Stripe's word on an order's refunds, those made in its own dashboard included. */
export async function recordRefunds(
  db: Db,
  orderId: string,
  atStripe: StripeRefund[],
): Promise<void> {
  // Failures go first: a refund that replaces a failed one must not be counted on top of it.
  for (const made of atStripe.toSorted((a, b) => progress[b.status] - progress[a.status])) {
    await db.transaction().execute(async (tx) => {
      const locked = await lockOrderAndProducts(tx, orderId);
      const ours = await tx
        .selectFrom('refunds')
        .selectAll()
        .where('orderId', '=', orderId)
        .execute();
      const known =
        ours.find(({ stripeRefundId }) => stripeRefundId === made.stripeRefundId) ??
        ours.find(
          ({ id, status, stripeRefundId }) =>
            id === made.refundId && status === 'pending' && !stripeRefundId,
        );
      await (known ? follow(tx, locked.order, known, made) : adopt(tx, locked, made));
    });
  }
}

export async function recordFailure(
  tx: Tx,
  order: Order,
  refund: Refund,
  failureReason: string,
): Promise<void> {
  await tx
    .updateTable('refunds')
    .set({ status: 'failed', failureReason })
    .where('id', '=', refund.id)
    .execute();
  await amendOrder(tx, order, 'refundFailed', { detail: formatAmount(refund.amountCents) });

  const details = await readOrder(tx, order.id);
  // If it failed because the money went back some other way, nobody is out of pocket.
  if (refundableCents(details) > 0)
    await queueMail(tx, ...refundFailedMail(details, refund.amountCents, failureReason));
}

async function follow(
  tx: Tx,
  order: Order,
  refund: Refund,
  { stripeRefundId, status, failureReason }: StripeRefund,
): Promise<void> {
  const update = tx.updateTable('refunds').where('id', '=', refund.id);
  if (!refund.stripeRefundId) await update.set({ stripeRefundId }).execute();
  if (progress[status] <= progress[refund.status]) return;
  if (status === 'failed')
    return recordFailure(tx, order, refund, failureReason ?? 'Stripe gave no reason.');

  await update.set({ status }).execute();
  await tx.updateTable('orders').set({ updatedAt: now() }).where('id', '=', order.id).execute();
}

async function adopt(
  tx: Tx,
  locked: LockedOrder,
  { stripeRefundId, status, amountCents, failureReason }: StripeRefund,
): Promise<void> {
  const { productIds, feeCents } = await termsMadeGood(tx, locked.order.id, amountCents);
  const refund = await tx
    .insertInto('refunds')
    .values({
      orderId: locked.order.id,
      origin: 'stripe_dashboard',
      stripeRefundId,
      status,
      amountCents,
      feeCents,
      failureReason,
      createdAt: now(),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  if (locked.order.paidAt && status !== 'failed')
    await applyRefund(tx, locked, refund, { productIds, relist: false });
}

/**
 * Stripe's dashboard names no items. A refund made there in the amount of one that failed takes
 * its place, so that its items cannot be refunded a second time.
 */
async function termsMadeGood(
  tx: Tx,
  orderId: string,
  amountCents: number,
): Promise<{ productIds: string[]; feeCents: number }> {
  const { items, refunds } = await readOrder(tx, orderId);
  const itemsOf = (id: string): string[] =>
    items.filter(({ refundId }) => refundId === id).map(({ productId }) => productId);
  const failed = refunds.find(
    (refund) =>
      refund.status === 'failed' &&
      refund.amountCents === amountCents &&
      itemsOf(refund.id).length > 0,
  );
  return { productIds: failed ? itemsOf(failed.id) : [], feeCents: failed?.feeCents ?? 0 };
}
