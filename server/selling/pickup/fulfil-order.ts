import { lockOrder, moveOrder, type Order, refusalAt } from '#server/orders/orders.ts';
import { readOrder } from '#server/orders/read-order.ts';
import {
  findOrderByCode,
  readSellerOrder,
  type SellerOrder,
} from '#server/orders/seller-orders.ts';
import { now } from '#server/platform/clock.ts';
import type { Tx } from '#server/platform/db/connect.ts';
import { queueMail } from '#server/platform/mail/queue-mail.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { readyMail } from '#server/selling/letters/order-letters.ts';
import { fulfilmentActions } from '#shared/order.ts';
import { formatMoment } from '#shared/pickup-time.ts';
import type { OrderStatusChange } from '#shared/schemas/order.ts';

export async function setOrderStatus(
  tx: Tx,
  actorId: string,
  { orderId, status, seenStatus }: OrderStatusChange,
): Promise<void> {
  const order = await lockOrder(tx, orderId);
  if (order.status !== (seenStatus ?? order.status)) throw refusalAt(order.status);
  if (status === 'completed') return complete(tx, order, actorId);

  await moveOrder(tx, order, fulfilmentActions[status], { actorId });
  if (status === 'awaiting_pickup') await queueMail(tx, readyMail(await readOrder(tx, orderId)));
}

export async function handOverByCode(tx: Tx, actorId: string, code: string): Promise<SellerOrder> {
  const { id } = await findOrderByCode(tx, code);
  const order = await lockOrder(tx, id);
  if (order.handedOverAt) {
    throw new Refusal(
      'CONFLICT',
      `This order was already handed over, on ${formatMoment(order.handedOverAt)}.`,
    );
  }
  await complete(tx, order, actorId, 'By pickup code');
  return readSellerOrder(tx, id);
}

/** From here on, the order remembers its pickup as it was, whatever the seller edits. */
async function complete(tx: Tx, order: Order, actorId: string, detail?: string): Promise<void> {
  const { pickupWindow, pickupAddress } = await readOrder(tx, order.id);
  await moveOrder(tx, order, 'handOver', {
    actorId,
    detail,
    changes: {
      handedOverAt: now(),
      handedOverBy: actorId,
      noShowAt: null,
      frozenPickup: JSON.stringify({ pickupWindow, pickupAddress }),
    },
  });
}
