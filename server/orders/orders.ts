import type { Selectable, UpdateObject } from 'kysely';
import { type LockedProduct, lockProducts } from '#server/catalog/lock-products.ts';
import { now } from '#server/platform/clock.ts';
import type { Tx } from '#server/platform/db/connect.ts';
import type { DB, OrderMove, Orders } from '#server/platform/db/types.ts';
import { notFound, Refusal } from '#server/platform/refusal.ts';
import {
  type OrderAction,
  type OrderStatus,
  orderStatusLabels,
  orderTransitions,
} from '#shared/order.ts';
import { allows } from '#shared/transition.ts';

export type Order = Selectable<Orders>;

export interface LockedOrder {
  order: Order;
  products: LockedProduct[];
}

interface Note {
  /** Left out for the clock and for Stripe. */
  actorId?: string;
  detail?: string;
  changes?: Omit<UpdateObject<DB, 'orders'>, 'status'>;
}

/** A buyer finds only their own orders. */
export function lockOrder(tx: Tx, orderId: string, buyerId?: string): Promise<Order> {
  const any = tx.selectFrom('orders').selectAll().where('id', '=', orderId).forNoKeyUpdate();
  return (buyerId ? any.where('buyerId', '=', buyerId) : any).executeTakeFirstOrThrow(
    notFound('Order'),
  );
}

/** For a change to an order's claims. Products are always locked before orders. */
export async function lockOrderAndProducts(tx: Tx, orderId: string): Promise<LockedOrder> {
  const items = await tx
    .selectFrom('orderItems')
    .select('productId')
    .where('orderId', '=', orderId)
    .execute();
  const products = await lockProducts(
    tx,
    items.map(({ productId }) => productId),
  );
  return { order: await lockOrder(tx, orderId), products };
}

/** The only way in which an order's status changes. */
export async function moveOrder(
  tx: Tx,
  order: Order,
  action: OrderAction,
  note: Note = {},
): Promise<void> {
  const transition = orderTransitions[action];
  if (!allows<OrderStatus>(transition, order.status, note.actorId ? 'seller' : 'system'))
    throw refusalAt(order.status);
  await record(tx, order, action, note, transition.to);
}

/** Records something that happened to an order and left its status as it was. */
export async function amendOrder(
  tx: Tx,
  order: Order,
  move: Exclude<OrderMove, OrderAction>,
  note: Note = {},
): Promise<void> {
  await record(tx, order, move, note);
}

export function refusalAt(status: OrderStatus): Refusal {
  if (status === 'pending') return new Refusal('CONFLICT', 'This order has not been paid for.');
  return new Refusal('CONFLICT', `This order is already marked ${orderStatusLabels[status]}.`);
}

/** Changes the order and adds to its history. */
async function record(
  tx: Tx,
  order: Order,
  action: OrderMove,
  { actorId, detail, changes }: Note,
  status?: OrderStatus,
): Promise<void> {
  await tx
    .with('changed', (db) =>
      db
        .updateTable('orders')
        .set({ ...changes, status, updatedAt: now() })
        .where('id', '=', order.id),
    )
    .insertInto('orderEvents')
    .values({ orderId: order.id, action, actorId, detail, createdAt: now() })
    .execute();
}
