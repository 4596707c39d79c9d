import { system } from '#server/accounts/actor.ts';
import {
  amendOrder,
  type LockedOrder,
  lockOrderAndProducts,
  moveOrder,
} from '#server/orders/orders.ts';
import { readOrder } from '#server/orders/read-order.ts';
import type { Db, Tx } from '#server/platform/db/connect.ts';
import { queueMail } from '#server/platform/mail/queue-mail.ts';
import type { Dispute } from '#server/platform/stripe.ts';
import { cancelledByDisputeMail, disputeMail } from '#server/selling/letters/refund-letters.ts';
import { isActiveOrder, refundableCents } from '#shared/order.ts';
import { undoSale } from './apply-refund.ts';

/** Shows a dispute on its order, and tells the seller when it opens and when it closes. */
export async function recordDispute(
  db: Db,
  orderId: string,
  dispute: Dispute | null,
): Promise<void> {
  if (!dispute) return;
  await db.transaction().execute(async (tx) => {
    const locked = await lockOrderAndProducts(tx, system, orderId);
    const { order } = locked;
    const isNews =
      dispute.status !== order.disputeStatus &&
      (dispute.status !== 'open' || order.disputeStatus === null);
    if (!isNews) return;

    await amendOrder(tx, system, order, 'dispute', {
      detail: dispute.status,
      changes: { disputeStatus: dispute.status, disputedCents: dispute.amountCents },
    });
    const details = await readOrder(tx, system, orderId);
    const isAllLost = dispute.status === 'lost' && dispute.amountCents >= refundableCents(details);
    const cancels = isAllLost && isActiveOrder(order.status);
    await queueMail(tx, disputeMail(details, dispute, cancels));
    if (cancels) await cancelTakenBack(tx, locked);
  });
}

/** The bank has made the refund. The seller can make no other, so nothing else would free the items. */
async function cancelTakenBack(tx: Tx, locked: LockedOrder): Promise<void> {
  const { order, products } = locked;
  await moveOrder(tx, system, order, 'refundInFull');
  await undoSale(tx, locked, { productIds: products.map(({ id }) => id), relist: false });
  await queueMail(tx, cancelledByDisputeMail(await readOrder(tx, system, order.id)));
}
