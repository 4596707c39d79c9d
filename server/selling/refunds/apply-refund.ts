import type { Selectable } from 'kysely';
import { amendOrder, type LockedOrder, moveOrder } from '#server/orders/orders.ts';
import { readOrder } from '#server/orders/read-order.ts';
import { fromNow } from '#server/platform/clock.ts';
import type { Tx } from '#server/platform/db/connect.ts';
import type { Refunds } from '#server/platform/db/types.ts';
import { queueMail } from '#server/platform/mail/queue-mail.ts';
import { refundMail } from '#server/selling/letters/refund-letters.ts';
import { undoSale } from '#server/selling/undo-sale.ts';
import { MINUTE } from '#shared/duration.ts';
import { formatAmount } from '#shared/money.ts';
import { isActiveOrder, isUnrefunded, refundableCents } from '#shared/order.ts';

export type Refund = Selectable<Refunds>;

interface Terms {
  productIds: string[];
  relist: boolean;
  actorId?: string;
}

/** All that follows from a new refund of a paid order: its items, its status and the buyer's e-mail. */
export async function applyRefund(
  tx: Tx,
  { order }: LockedOrder,
  refund: Refund,
  { productIds, relist, actorId }: Terms,
): Promise<void> {
  const details = await readOrder(tx, order.id);
  const unrefunded = details.items.filter(isUnrefunded);
  // Once all the money has gone back, so have all the items.
  const returned =
    refundableCents(details) === 0 ? unrefunded.map(({ productId }) => productId) : productIds;
  if (returned.length > 0) await takeBack(tx, refund, returned, relist);

  await amendOrder(tx, order, 'refund', {
    actorId,
    detail: formatAmount(refund.amountCents),
    ...(refund.status === 'pending' && { changes: { stripeCheckAt: fromNow(MINUTE) } }),
  });
  const hasNothingLeft = details.items.every(
    ({ productId, refundId }) => refundId !== null || returned.includes(productId),
  );
  if (hasNothingLeft && isActiveOrder(order.status)) await moveOrder(tx, order, 'refundInFull');

  await queueMail(tx, refundMail(await readOrder(tx, order.id), refund));
}

async function takeBack(
  tx: Tx,
  { id: refundId, orderId }: Refund,
  productIds: string[],
  relist: boolean,
): Promise<void> {
  await tx
    .updateTable('orderItems')
    .set({ refundId })
    .where('orderId', '=', orderId)
    .where('productId', 'in', productIds)
    .execute();
  await undoSale(tx, orderId, { productIds, relist });
}
