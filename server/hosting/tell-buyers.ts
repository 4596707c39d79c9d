import { system } from '#server/accounts/actor.ts';
import { type Order, ordersOf } from '#server/orders/orders.ts';
import { orderRows, toOrderDetails } from '#server/orders/read-order.ts';
import type { Tx } from '#server/platform/db/connect.ts';
import { queueMail } from '#server/platform/mail/queue-mail.ts';
import { type PickupChange, pickupChangedMail } from '#server/selling/letters/order-letters.ts';
import { activeOrderStatuses } from '#shared/order.ts';

/**
 * Comes before a change to the pickup, in one window or in all. An order that is being paid for
 * then settles either first, and is told of the change, or afterwards, with the new details.
 */
export function lockOrdersToCollect(tx: Tx, windowId?: string): Promise<Order[]> {
  const booked = ordersOf(tx, system)
    .where('status', 'in', ['pending', ...activeOrderStatuses])
    .where('pickupWindowId', 'is not', null)
    .orderBy('id')
    .forNoKeyUpdate();
  return (windowId ? booked.where('pickupWindowId', '=', windowId) : booked).execute();
}

/** Sends the new details to everyone who has yet to collect, in one window or in all. */
export async function tellBuyers(tx: Tx, what: PickupChange, windowId?: string): Promise<void> {
  const active = orderRows(tx, system).where('orders.status', 'in', activeOrderStatuses);
  const affected = await (
    windowId ? active.where('pickupWindowId', '=', windowId) : active
  ).execute();
  await queueMail(tx, ...affected.map((row) => pickupChangedMail(toOrderDetails(row), what)));
}
