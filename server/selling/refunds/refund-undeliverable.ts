import { amendOrder, type Order } from '#server/orders/orders.ts';
import { readOrder } from '#server/orders/read-order.ts';
import { fromNow, now } from '#server/platform/clock.ts';
import type { Tx } from '#server/platform/db/connect.ts';
import { countRows } from '#server/platform/db/paging.ts';
import { queueMail } from '#server/platform/mail/queue-mail.ts';
import { queueJobs } from '#server/platform/outbox.ts';
import { undeliverableMail } from '#server/selling/letters/refund-letters.ts';
import { MINUTE } from '#shared/duration.ts';
import { formatAmount } from '#shared/money.ts';

/** Returns money that arrived for an ended order or in the wrong amount. Does so once. */
export async function refundUndeliverable(
  tx: Tx,
  order: Order,
  amountCents: number,
): Promise<void> {
  if ((await countRows(tx.selectFrom('refunds').where('orderId', '=', order.id))) > 0) return;

  const { id: refundId } = await tx
    .insertInto('refunds')
    .values({
      orderId: order.id,
      origin: 'undeliverable',
      status: 'pending',
      amountCents,
      createdAt: now(),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await amendOrder(tx, order, 'refund', {
    detail: formatAmount(amountCents),
    changes: { stripeCheckAt: fromNow(MINUTE) },
  });
  await queueJobs(tx, 'sendRefund', [{ payload: { refundId } }]);
  await queueMail(tx, ...undeliverableMail(await readOrder(tx, order.id), amountCents));
}
