import { system } from '#server/accounts/actor.ts';
import { orderRows, toOrderDetails } from '#server/orders/read-order.ts';
import type { Tx } from '#server/platform/db/connect.ts';
import { queueMail } from '#server/platform/mail/queue-mail.ts';
import { pickupChangedMail } from '#server/selling/letters/order-letters.ts';
import { activeOrderStatuses } from '#shared/order.ts';

/** Sends the new details to everyone who has yet to collect, in one window or in all. */
export async function tellBuyers(
  tx: Tx,
  what: 'time' | 'address',
  windowId?: string,
): Promise<void> {
  const active = orderRows(tx, system).where('orders.status', 'in', activeOrderStatuses);
  const affected = await (
    windowId ? active.where('pickupWindowId', '=', windowId) : active
  ).execute();
  await queueMail(tx, ...affected.map((row) => pickupChangedMail(toOrderDetails(row), what)));
}
