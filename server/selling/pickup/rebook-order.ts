import { takePlace } from '#server/homes/windows.ts';
import { amendOrder, lockOrder, type Order, refusalAt } from '#server/orders/orders.ts';
import { readOrder } from '#server/orders/read-order.ts';
import { now } from '#server/platform/clock.ts';
import type { Tx } from '#server/platform/db/connect.ts';
import { queueMail } from '#server/platform/mail/queue-mail.ts';
import { Refusal } from '#server/platform/refusal.ts';
import {
  noShowMail,
  pickupChangedMail,
  rebookedByBuyerMail,
} from '#server/selling/letters/order-letters.ts';
import { isActiveOrder } from '#shared/order.ts';
import { formatWindow } from '#shared/pickup-time.ts';
import type { OrderWindow } from '#shared/schemas/order.ts';
import { startIfSoon } from './reminders.ts';

export async function rebookOrder(
  tx: Tx,
  actor: { id: string; side: 'buyer' | 'seller' },
  { orderId, pickupWindowId }: OrderWindow,
): Promise<void> {
  const order = await lockActiveOrder(tx, orderId, actor.side === 'buyer' ? actor.id : undefined);
  if (order.pickupWindowId === pickupWindowId && !order.noShowAt) {
    throw new Refusal('CONFLICT', 'This order is already booked for that window.');
  }

  const window = await takePlace(tx, pickupWindowId, orderId);
  await amendOrder(tx, order, 'rebook', {
    actorId: actor.id,
    detail: formatWindow(window),
    changes: { pickupWindowId, noShowAt: null, remindedFor: startIfSoon(tx, pickupWindowId) },
  });

  const rebooked = await readOrder(tx, orderId);
  await queueMail(tx, pickupChangedMail(rebooked, 'time'));
  if (actor.side === 'buyer') await queueMail(tx, rebookedByBuyerMail(rebooked));
}

/** The order stands, until it is rebooked, handed over after all, or refunded. */
export async function markNoShow(tx: Tx, actorId: string, orderId: string): Promise<void> {
  const order = await lockActiveOrder(tx, orderId);
  if (order.noShowAt) throw new Refusal('CONFLICT', 'This order is already marked as a no-show.');

  await amendOrder(tx, order, 'noShow', { actorId, changes: { noShowAt: now() } });
  await queueMail(tx, noShowMail(await readOrder(tx, orderId)));
}

async function lockActiveOrder(tx: Tx, orderId: string, buyerId?: string): Promise<Order> {
  const order = await lockOrder(tx, orderId, buyerId);
  if (!isActiveOrder(order.status)) throw refusalAt(order.status);
  return order;
}
