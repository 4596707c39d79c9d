import type { Db } from '#server/db/connect.ts';
import { queueMail } from '#server/mail/queue-mail.ts';
import { disputeMail } from '#server/mail/templates/refund-mail.ts';
import { amendOrder, lockOrder } from '#server/orders/move-order.ts';
import { readOrder } from '#server/orders/read-order.ts';
import type { Dispute } from '#server/payments/stripe.ts';

/** Shows a dispute on its order, and tells the seller when it opens and when it closes. */
export async function recordDispute(
  db: Db,
  orderId: string,
  dispute: Dispute | null,
): Promise<void> {
  if (!dispute) return;
  await db.transaction().execute(async (tx) => {
    const order = await lockOrder(tx, orderId);
    const isNews =
      dispute.status !== order.disputeStatus &&
      (dispute.status !== 'open' || order.disputeStatus === null);
    if (!isNews) return;

    await amendOrder(tx, order, 'dispute', {
      detail: dispute.status,
      changes: { disputeStatus: dispute.status, disputedCents: dispute.amountCents },
    });
    await queueMail(tx, disputeMail(await readOrder(tx, orderId), dispute));
  });
}
