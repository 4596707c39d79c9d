import type { Staff } from '#server/accounts/actor.ts';
import { postOrder } from '#server/money/post-order.ts';
import { lockOrder, moveOrder, type Order, orderRefusal } from '#server/orders/orders.ts';
import { readOrder } from '#server/orders/read-order.ts';
import {
  findOrderByCode,
  readSellerOrder,
  type SellerOrder,
} from '#server/orders/seller-orders.ts';
import { now } from '#server/platform/clock.ts';
import type { Db, Tx } from '#server/platform/db/connect.ts';
import { inTransaction } from '#server/platform/db/transaction.ts';
import { queueMail } from '#server/platform/mail/queue-mail.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { readyMail } from '#server/selling/letters/order-letters.ts';
import { fulfilmentActions } from '#shared/order.ts';
import { formatMoment } from '#shared/pickup-time.ts';
import type { OrderStatusChange } from '#shared/schemas/order.ts';

export function setOrderStatus(
  db: Db,
  staff: Staff,
  { orderId, status, seenStatus }: OrderStatusChange,
): Promise<void> {
  return inTransaction(db, async (tx) => {
    const order = await lockOrder(tx, staff, orderId);
    if (order.status !== (seenStatus ?? order.status)) throw orderRefusal(order.status);
    if (status === 'completed') return complete(tx, staff, order);

    await moveOrder(tx, staff, order, fulfilmentActions[status]);
    if (status === 'awaiting_pickup')
      await queueMail(tx, readyMail(await readOrder(tx, staff, orderId)));
  });
}

export function handOverByCode(db: Db, staff: Staff, code: string): Promise<SellerOrder> {
  return inTransaction(db, async (tx) => {
    const { id } = await findOrderByCode(tx, staff, code);
    const order = await lockOrder(tx, staff, id);
    if (order.handedOverAt) {
      throw new Refusal(
        'CONFLICT',
        `This order was already handed over, on ${formatMoment(order.handedOverAt)}.`,
      );
    }
    await complete(tx, staff, order, 'By pickup code');
    return readSellerOrder(tx, staff, id);
  });
}

/** From here on, the order remembers its pickup as it was, whatever the seller edits. */
async function complete(tx: Tx, staff: Staff, order: Order, detail?: string): Promise<void> {
  const { pickupWindow, pickupAddress } = await readOrder(tx, staff, order.id);
  await moveOrder(tx, staff, order, 'handOver', {
    detail,
    changes: {
      handedOverAt: now(),
      handedOverBy: staff.id,
      noShowAt: null,
      frozenPickup: JSON.stringify({ pickupWindow, pickupAddress }),
    },
  });
  await postOrder(tx, staff, order, 'handover');
}
