import { sql } from 'kysely';
import { now } from '#server/platform/clock.ts';
import type { Db, Tx } from '#server/platform/db/connect.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { formatWindow } from '#shared/pickup-time.ts';
import type { PickupWindow } from '#shared/pickup.ts';

/** Active, not ended and not full. A window is never full for an order that has its place there. */
export function windowsOnOffer(db: Db, ownOrderId?: string): Promise<PickupWindow[]> {
  return onOffer(db, ownOrderId).execute();
}

/** With their times in words, because loading a time zone stalls a phone that opens a shared item. */
export async function labelledWindows(db: Db): Promise<(PickupWindow & { label: string })[]> {
  return (await windowsOnOffer(db)).map((window) => ({ ...window, label: formatWindow(window) }));
}

/** Nothing can be bought without somewhere and some time to collect it. */
export async function canOfferPickup(db: Db, ownOrderId?: string): Promise<boolean> {
  const windows = await onOffer(db, ownOrderId)
    .where(({ exists, selectFrom }) => exists(selectFrom('pickupLocation')))
    .execute();
  return windows.length > 0;
}

/** Refuses unless the window has room. Its lock makes buyers of the last place take turns. */
export async function takePlace(tx: Tx, windowId: string, orderId: string): Promise<PickupWindow> {
  await tx
    .selectFrom('pickupWindows')
    .select('id')
    .where('id', '=', windowId)
    .forNoKeyUpdate()
    .execute();
  return onOffer(tx, orderId)
    .where('id', '=', windowId)
    .executeTakeFirstOrThrow(
      () =>
        new Refusal(
          'CONFLICT',
          'That pickup window is full or no longer on offer. Please choose another.',
          'windowUnavailable',
        ),
    );
}

export async function nextWindowEnd(db: Db): Promise<Date | undefined> {
  const next = await upcomingWindows(db).select('endsAt').orderBy('endsAt').executeTakeFirst();
  return next?.endsAt;
}

export function upcomingWindows(db: Db) {
  return db.selectFrom('pickupWindows').where('endsAt', '>', now());
}

function onOffer(db: Db, ownOrderId: string | undefined) {
  return upcomingWindows(db)
    .select(['id', 'name', 'startsAt', 'endsAt'])
    .where('isActive', '=', true)
    .where(
      sql<boolean>`(order_limit is null or (
        select count(*) < order_limit or bool_or(id = ${ownOrderId ?? null}) from orders
        where pickup_window_id = pickup_windows.id and status <> 'cancelled'))`,
    )
    .orderBy('startsAt');
}
