import { type InferResult, sql } from 'kysely';
import { jsonArrayFrom } from 'kysely/helpers/postgres';
import type { Staff } from '#server/accounts/actor.ts';
import { type OfferEvent, offerHistory, toOfferEvent } from '#server/offers/offer-history.ts';
import type { Db } from '#server/platform/db/connect.ts';
import { type CountedPage, readCountedPage } from '#server/platform/db/paging.ts';
import type { OrderMove } from '#server/platform/db/types.ts';
import { notFound, Refusal } from '#server/platform/refusal.ts';
import { activeOrderStatuses, refundableCents } from '#shared/order.ts';
import { displayName } from '#shared/people.ts';
import type { OrderSearch } from '#shared/schemas/order.ts';
import { matchesOrderSearch } from './order-search.ts';
import { type OrderDetails, orderRows, toOrderDetails } from './read-order.ts';

export interface SellerOrder extends OrderDetails {
  refundableCents: number;
  hasUnreadMessage: boolean;
  /** The haggling that led to it, with its notes. Empty for a cart. */
  offerHistory: OfferEvent[];
  /** Oldest first. It has no `actorName` where the clock or Stripe acted. */
  history: {
    action: OrderMove;
    detail: string | null;
    actorName: string | null;
    createdAt: Date;
  }[];
}

const views = {
  active: activeOrderStatuses,
  completed: ['completed'],
  cancelled: ['cancelled'],
} as const;

export function listOrders(
  db: Db,
  staff: Staff,
  { homeId, view, search, cursor }: OrderSearch,
): Promise<CountedPage<SellerOrder>> {
  let matches = paidOrders(db, staff).orderBy('paidAt', 'desc').orderBy('orders.id');
  if (homeId) matches = matches.where('orders.homeId', '=', homeId);
  if (view !== 'all') matches = matches.where('orders.status', 'in', views[view]);
  if (search) matches = matches.where(matchesOrderSearch(search));
  return readCountedPage(matches, { key: 'orders.id', cursor }, forSeller);
}

/** Who is coming in one window. Those still to collect come first. */
export function listPickups(
  db: Db,
  staff: Staff,
  windowId: string,
  cursor?: number | null,
): Promise<CountedPage<SellerOrder>> {
  const booked = paidOrders(db, staff)
    .where('pickupWindowId', '=', windowId)
    .where('orders.status', '<>', 'cancelled')
    .orderBy(sql`orders.status = 'completed'`)
    .orderBy('paidAt')
    .orderBy('orders.id');
  return readCountedPage(booked, { key: 'orders.id', cursor }, forSeller);
}

export async function readSellerOrder(db: Db, staff: Staff, orderId: string): Promise<SellerOrder> {
  return forSeller(
    await paidOrders(db, staff)
      .where('orders.id', '=', orderId)
      .executeTakeFirstOrThrow(notFound('Order')),
  );
}

export async function findOrderByCode(db: Db, staff: Staff, code: string): Promise<SellerOrder> {
  const row = await paidOrders(db, staff).where('pickupCode', '=', code).executeTakeFirst();
  if (!row) throw new Refusal('NOT_FOUND', 'No order has this pickup code.');
  if (row.status === 'cancelled')
    throw new Refusal('CONFLICT', 'This order was cancelled, so its code is void.');
  return forSeller(row);
}

function paidOrders(db: Db, staff: Staff) {
  return orderRows(db, staff)
    .where('paidAt', 'is not', null)
    .select(({ selectFrom }) => [
      selectFrom('conversations')
        .select('unreadBySeller')
        .whereRef('conversations.orderId', '=', 'orders.id')
        .as('hasUnreadMessage'),
      jsonArrayFrom(
        selectFrom('orderEvents as events')
          .leftJoin('users as actors', 'actors.id', 'actorId')
          .select(['action', 'detail', 'actorId', 'events.createdAt'])
          // Only an admin may be known by their address.
          .select(
            sql<
              string | null
            >`coalesce(actors.full_name, case actors.role when 'admin' then actors.email end)`.as(
              'fullName',
            ),
          )
          .whereRef('events.orderId', '=', 'orders.id')
          .orderBy('events.id'),
      ).as('history'),
      offerHistory('orders.offerId').as('offerHistory'),
    ]);
}

function forSeller({
  history,
  hasUnreadMessage,
  ...row
}: InferResult<ReturnType<typeof paidOrders>>[number]): SellerOrder {
  const order = toOrderDetails(row);
  return {
    ...order,
    refundableCents: refundableCents(order),
    hasUnreadMessage: hasUnreadMessage ?? false,
    offerHistory: row.offerHistory.map(toOfferEvent),
    history: history.map(({ action, detail, actorId, fullName, createdAt }) => ({
      action,
      detail,
      actorName: actorId && displayName({ id: actorId, fullName }),
      createdAt: new Date(createdAt),
    })),
  };
}
