import { sql } from 'kysely';
import { readSettings } from '#server/homes/settings.ts';
import { canOfferPickup, upcomingWindows } from '#server/homes/windows.ts';
import type { Order } from '#server/orders/orders.ts';
import { fromNow, now } from '#server/platform/clock.ts';
import type { Db } from '#server/platform/db/connect.ts';
import { queueJobs } from '#server/platform/outbox.ts';
import { DEAL_HOLD, INSTANT_DEAL_HOLD } from '#shared/offer.ts';

/** Whether an order can still be paid. */
export function isOpen(order: Pick<Order, 'status' | 'closingReason' | 'holdExpiresAt'>): boolean {
  return order.status === 'pending' && order.closingReason === null && order.holdExpiresAt > now();
}

/** Also picks up an ending that was begun and not finished, as when Stripe was down. */
export async function queueLapsedHolds(db: Db): Promise<void> {
  const lapsed = await db
    .selectFrom('orders')
    .select('id')
    .where('status', '=', 'pending')
    .where(({ or, eb }) =>
      or([eb('holdExpiresAt', '<=', now()), eb('closingReason', 'is not', null)]),
    )
    .limit(5000)
    .execute();
  await queueJobs(
    db,
    'endHold',
    lapsed.map(({ id }) => ({ payload: { orderId: id }, uniqueKey: id })),
  );
}

/** A deal does not expire while it cannot be paid: once half its hold is gone, it starts afresh. */
export async function extendUnpayableDeals(db: Db): Promise<void> {
  const byKind = (toTime: (holdMs: number) => Date) => sql<Date>`(
    select case when accepted_instantly then ${toTime(INSTANT_DEAL_HOLD)}::timestamptz else ${toTime(DEAL_HOLD)} end
    from offers where id = orders.offer_id)`;
  let ageing = db
    .selectFrom('orders')
    .select('id')
    .where('status', '=', 'pending')
    .where('closingReason', 'is', null)
    .where(
      'holdExpiresAt',
      '<',
      byKind((holdMs) => fromNow(holdMs / 2)),
    );

  if ((await readSettings(db)).salesEnabled) {
    if (await canOfferPickup(db)) return;
    // A buyer who took the last place in a window can still pay.
    ageing = ageing.where(({ not, exists }) =>
      not(
        exists(
          upcomingWindows(db)
            .where('isActive', '=', true)
            .where(sql<boolean>`id = orders.pickup_window_id`),
        ),
      ),
    );
  }
  await db
    .updateTable('orders')
    .set({ holdExpiresAt: byKind(fromNow) })
    .where('id', 'in', ageing.forNoKeyUpdate().skipLocked())
    .execute();
}
