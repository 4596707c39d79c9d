import { type Kysely, sql } from 'kysely';
import { inBatches } from '#server/platform/db/batches.ts';
import { balancesAfter, entriesBetween, type Entry, orderEvent } from '#shared/ledger.ts';
import { orderBalances, type OrderMoney } from '#shared/order-balances.ts';

// Plays each existing order through again, so that its entries bear the dates on which things happened.

/** Times are as JSON holds them. */
interface PastOrder extends Pick<OrderMoney, 'status' | 'payment' | 'items'> {
  id: string;
  paidAt: string;
  endedAt: string;
  handedOverBy: string | null;
  refunds: (OrderMoney['refunds'][number] & { madeAt: string; failedAt: string })[];
  disputes: { status: string; amountCents: number; openedAt: string; decidedAt: string }[];
}

interface Moment {
  at: string;
  kind: string;
  actorId?: string | null;
}

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    insert into payments (order_id, method, amount_cents, received_at)
    select id, 'card'::payment_method, total_cents, paid_at from orders where paid_at is not null
    union all
    select order_id, 'card', amount_cents, created_at from refunds where origin = 'undeliverable'
    on conflict do nothing`.execute(db);

  const { rows } = await pastOrders.execute(db);
  for (const some of inBatches(rows, 500)) {
    await sql`
      insert into ledger (event, kind, from_account, to_account, cents, order_id, item_id,
        owner_home_id, actor_id, occurred_at)
      select * from json_to_recordset(${JSON.stringify(some.flatMap(({ past }) => replay(past)))}) as entries (
        event text, kind posting_kind, "from" ledger_account, "to" ledger_account, cents integer,
        "orderId" uuid, "itemId" uuid, "ownerHomeId" uuid, "actorId" uuid, at timestamptz)`.execute(
      db,
    );
  }
}

const pastOrders = sql<{ past: PastOrder }>`
  select json_build_object(
    'id', orders.id, 'status', orders.status, 'paidAt', received_at, 'handedOverBy', handed_over_by,
    'payment', json_build_object('method', method, 'amountCents', payments.amount_cents),
    'endedAt', coalesce(handed_over_at, (
      select min(created_at) from order_events where order_id = orders.id and action = 'refundInFull'
    ), updated_at),
    'items', array(
      select json_build_object('id', id, 'priceCents', price_cents, 'taxCents', 0, 'refundId', refund_id,
        'ownerHomeId', owner_home_id, 'serviceFeeBasisPoints', coalesce(service_fee_basis_points, 0))
      from order_items where order_id = orders.id and paid_at is not null order by position),
    'refunds', array(
      select json_build_object('id', id, 'status', status, 'amountCents', amount_cents,
        'feeCents', fee_cents, 'madeAt', created_at, 'failedAt', coalesce((
          select min(created_at) from order_events
          where order_id = orders.id and action = 'refundFailed' and created_at >= refunds.created_at
            and detail = to_char(refunds.amount_cents / 100.0, 'FM"$"999,990.00')
        ), created_at))
      from refunds where order_id = orders.id order by created_at, id),
    'disputes', array(
      select json_build_object('status', status, 'amountCents', amount_cents,
        'openedAt', created_at, 'decidedAt', asked_at)
      from disputes where order_id = orders.id and status in ('open', 'won', 'lost'))
  ) as past
  from orders join payments on payments.order_id = orders.id
  order by received_at`;

function replay(order: PastOrder): Entry[] {
  const posted: (Entry & Moment & { event: string; orderId: string })[] = [];
  for (const moment of momentsOf(order)) {
    const wanted = orderBalances(asItStood(order, moment.at));
    for (const entry of entriesBetween(balancesAfter(posted), wanted)) {
      const event = orderEvent(order.id, posted.length);
      posted.push({ ...entry, ...moment, event, orderId: order.id });
    }
  }
  return posted;
}

function momentsOf(order: PastOrder): Moment[] {
  const moments = [
    { at: order.paidAt, kind: 'sale' },
    ...order.refunds.flatMap(({ madeAt, failedAt }) => [
      { at: madeAt, kind: 'refund' },
      { at: failedAt, kind: 'refund_failed' },
    ]),
    ...order.disputes.flatMap(({ openedAt, decidedAt }) => [
      { at: openedAt, kind: 'dispute' },
      { at: decidedAt, kind: 'dispute' },
    ]),
    order.status === 'completed'
      ? { at: order.endedAt, kind: 'handover', actorId: order.handedOverBy }
      : { at: order.endedAt, kind: 'refund' },
  ];
  return moments
    .filter(({ at }) => Date.parse(at) >= Date.parse(order.paidAt))
    .toSorted((a, b) => Date.parse(a.at) - Date.parse(b.at));
}

function asItStood(order: PastOrder, moment: string): OrderMoney {
  const isPast = (at: string): boolean => Date.parse(at) <= Date.parse(moment);
  const refunds = order.refunds
    .filter(({ madeAt }) => isPast(madeAt))
    .map((refund) =>
      refund.status === 'failed' && !isPast(refund.failedAt)
        ? { ...refund, status: 'pending' as const }
        : refund,
    );
  return {
    status: isPast(order.endedAt) ? order.status : 'paid',
    payment: order.payment,
    items: order.items.map((item) =>
      refunds.some(({ id }) => id === item.refundId) ? item : { ...item, refundId: null },
    ),
    refunds,
    chargebacks: order.disputes
      .filter(
        ({ status, openedAt, decidedAt }) =>
          isPast(openedAt) && !(status === 'won' && isPast(decidedAt)),
      )
      .map(({ status, amountCents, decidedAt }) => ({
        amountCents,
        isLost: status === 'lost' && isPast(decidedAt),
      })),
  };
}
