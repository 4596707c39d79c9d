import { sql } from 'kysely';
import { toCsv } from '#server/platform/csv.ts';
import type { Db } from '#server/platform/db/connect.ts';
import { type Page, readPage } from '#server/platform/db/paging.ts';
import { plainDollars } from '#shared/money.ts';
import { type OrderStatus, orderStatusLabels, shortId } from '#shared/order.ts';
import { displayName } from '#shared/people.ts';
import { easternDate } from '#shared/pickup-time.ts';

/**
 * The statement's columns. Take the refunds, lost disputes and the service fee from the sales, and
 * what is left is owed to the home's seller: awaiting pickup at first, and released after it.
 */
const figures = {
  salesCents: 'Sale',
  refundedCents: 'Refunded',
  pendingRefundCents: 'Refund pending',
  failedRefundCents: 'Still owed to buyer',
  lostDisputeCents: 'Lost in dispute',
  serviceFeeCents: 'Service fee',
  awaitingPickupCents: 'Owed, awaiting pickup',
  releasedCents: 'Owed, released',
};

type Figures = Record<keyof typeof figures, number>;
const figureNames = Object.keys(figures) as (keyof Figures)[];

interface StatementLine extends Figures {
  orderId: string;
  status: OrderStatus;
  paidAt: Date;
  buyerName: string;
  titles: string;
  serviceFeeBasisPoints: number;
}

export async function readStatement(
  db: Db,
  cursor?: number | null,
): Promise<Page<StatementLine> & { totals: Figures }> {
  const totals = await db
    .selectFrom(lines)
    // A sum of integers is a bigint, which would arrive as text.
    .select(
      figureNames.map((name) => sql<number>`coalesce(sum(${sql.ref(name)}), 0)::float8`.as(name)),
    )
    .executeTakeFirstOrThrow();
  const { rows, nextCursor } = await readPage(namedLines(db), cursor);
  return { totals, rows: rows.map(withBuyerName), nextCursor };
}

export async function statementCsv(db: Db): Promise<string> {
  const all = (await namedLines(db).execute()).map(withBuyerName);
  return toCsv([
    ['Date', 'Order', 'Status', 'Buyer', 'Items', 'Service fee %', ...Object.values(figures)],
    ...all.map((line) => [
      easternDate(line.paidAt),
      shortId(line.orderId),
      orderStatusLabels[line.status],
      line.buyerName,
      line.titles,
      line.serviceFeeBasisPoints / 100,
      ...figureNames.map((name) => plainDollars(line[name])),
    ]),
  ]);
}

type Line = Omit<StatementLine, 'buyerName' | 'titles'> & { buyerId: string };

// One line for each paid order. `left_cents` is the money that we still have of it, and
// `earned_cents` the part of that which is ours: for a cancelled order, only the fees kept from its
// refunds; for any other, all but the price of items whose refund failed, which is still the buyer's.
const lines = sql<Line>`(
  select orders.id as order_id, status, paid_at, buyer_id, service_fee_basis_points,
    total_cents as sales_cents, refunded_cents, pending_refund_cents, lost_dispute_cents, service_fee_cents,
    left_cents - earned_cents as failed_refund_cents,
    case when is_settled then 0 else earned_cents - service_fee_cents end as awaiting_pickup_cents,
    case when is_settled then earned_cents - service_fee_cents else 0 end as released_cents
  from orders,
    lateral (
      select coalesce(sum(amount_cents) filter (where status = 'succeeded'), 0)::int as refunded_cents,
        coalesce(sum(amount_cents) filter (where status = 'pending'), 0)::int as pending_refund_cents,
        coalesce(sum(fee_cents) filter (where status <> 'failed'), 0)::int as refund_fee_cents
      from refunds where order_id = orders.id) as refunded,
    lateral (select total_cents - refunded_cents - pending_refund_cents as unrefunded_cents) as unrefunded,
    lateral (
      select least(coalesce(sum(amount_cents), 0), unrefunded_cents)::int as lost_dispute_cents
      from disputes where order_id = orders.id and disputes.status = 'lost') as lost,
    lateral (select unrefunded_cents - lost_dispute_cents as left_cents, status in ('completed', 'cancelled') as is_settled) as kept,
    lateral (
      select coalesce(sum(price_cents), 0)::int as unreturned_cents
      from order_items join refunds on refunds.id = refund_id
      where order_items.order_id = orders.id and refunds.status = 'failed') as unreturned,
    lateral (
      select case status when 'cancelled' then least(left_cents, refund_fee_cents)
        else greatest(0, left_cents - unreturned_cents) end as earned_cents) as earned,
    lateral (select round(earned_cents::numeric * service_fee_basis_points / 10000)::int as service_fee_cents) as fee
  where paid_at is not null)`.as('lines');

function namedLines(db: Db) {
  return db
    .selectFrom(lines)
    .innerJoin('users', 'users.id', 'lines.buyerId')
    .selectAll('lines')
    .select([
      'fullName',
      sql<string>`(select string_agg(title, '; ' order by position) from order_items where order_id = lines.order_id)`.as(
        'titles',
      ),
    ])
    .orderBy('paidAt', 'desc')
    .orderBy('orderId');
}

function withBuyerName({
  buyerId,
  fullName,
  ...line
}: Line & { fullName: string | null; titles: string }): StatementLine {
  return { ...line, buyerName: displayName({ id: buyerId, fullName }) };
}
