import { TZDate } from '@date-fns/tz';
import { type Selectable, sql } from 'kysely';
import { upcomingWindows } from '#server/homes/windows.ts';
import { now } from '#server/platform/clock.ts';
import type { Db, Tx } from '#server/platform/db/connect.ts';
import { countRows } from '#server/platform/db/paging.ts';
import type { PickupWindows } from '#server/platform/db/types.ts';
import { notFound, Refusal } from '#server/platform/refusal.ts';
import { extendUnpayableDeals } from '#server/selling/hold-expiry.ts';
import { easternDate, easternTime, PICKUP_ZONE, type TimeSpan } from '#shared/pickup-time.ts';
import { MAX_PICKUP_WINDOWS } from '#shared/pickup.ts';
import type { PickupWindowInput } from '#shared/schemas/pickup.ts';
import { tellBuyers } from './tell-buyers.ts';

interface SellerWindow extends Selectable<PickupWindows> {
  hasEnded: boolean;
  /** Places taken, counting payments under way. */
  orderCount: number;
  /** Paid for and not yet collected. */
  waitingCount: number;
}

/** In order of time: the upcoming windows and the latest that have ended. */
export async function listWindows(db: Db): Promise<SellerWindow[]> {
  const count = (condition: string) =>
    sql<number>`(select count(*)::int from orders where pickup_window_id = pickup_windows.id and ${sql.raw(condition)})`;
  const windows = await db
    .selectFrom('pickupWindows')
    .selectAll()
    .select([
      count(`status <> 'cancelled'`).as('orderCount'),
      count(`status in ('paid', 'processing', 'awaiting_pickup')`).as('waitingCount'),
    ])
    .orderBy('startsAt', 'desc')
    .limit(30)
    .execute();
  return windows.toReversed().map((window) => ({ ...window, hasEnded: window.endsAt <= now() }));
}

export async function saveWindow(
  tx: Tx,
  { id, date, startTime, endTime, ...details }: PickupWindowInput,
): Promise<{ id: string }> {
  const span = { startsAt: easternMoment(date, startTime), endsAt: easternMoment(date, endTime) };
  if (date < easternDate(now()))
    throw new Refusal('BAD_REQUEST', 'The date cannot be earlier than today.');
  if (span.endsAt <= now()) throw new Refusal('BAD_REQUEST', 'That window has already ended.');

  // While there may still be no window, so that no deal lapses the moment there is one.
  await extendUnpayableDeals(tx);
  // Two admins must not both add a third window.
  await sql`select pg_advisory_xact_lock(hashtext('pickup_windows'))`.execute(tx);
  const window = { ...details, ...span };
  const saved = id
    ? await updateWindow(tx, id, window)
    : await tx.insertInto('pickupWindows').values(window).returning('id').executeTakeFirstOrThrow();

  if ((await countRows(upcomingWindows(tx))) > MAX_PICKUP_WINDOWS) {
    throw new Refusal(
      'CONFLICT',
      `You can have at most ${MAX_PICKUP_WINDOWS} upcoming pickup windows.`,
    );
  }
  return saved;
}

export async function deleteWindow(tx: Tx, id: string): Promise<void> {
  const { name } = await tx
    .selectFrom('pickupWindows')
    .select('name')
    .where('id', '=', id)
    .forUpdate()
    .executeTakeFirstOrThrow(notFound('Pickup window'));
  const orders = await countRows(tx.selectFrom('orders').where('pickupWindowId', '=', id));
  if (orders > 0) {
    const count = orders === 1 ? 'an order' : `${orders} orders`;
    throw new Refusal(
      'CONFLICT',
      `“${name}” has ${count}, so it was not deleted. Make it inactive to take no more.`,
    );
  }
  await tx.deleteFrom('pickupWindows').where('id', '=', id).execute();
}

async function updateWindow(tx: Tx, id: string, window: TimeSpan): Promise<{ id: string }> {
  const before = await tx
    .selectFrom('pickupWindows')
    .selectAll()
    .where('id', '=', id)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow(notFound('Pickup window'));
  await tx.updateTable('pickupWindows').set(window).where('id', '=', id).execute();

  const hasMoved = (['startsAt', 'endsAt'] as const).some(
    (end) => before[end].getTime() !== window[end].getTime(),
  );
  if (hasMoved) await tellBuyers(tx, 'time', id);
  return { id };
}

function easternMoment(date: string, time: string): Date {
  const [year = 0, month = 0, day = 0, hours = 0, minutes = 0] = `${date}-${time}`
    .split(/[-:]/)
    .map(Number);
  const moment = new Date(new TZDate(year, month - 1, day, hours, minutes, PICKUP_ZONE).getTime());
  if (moment > now() && easternTime(moment) !== time) {
    throw new Refusal(
      'BAD_REQUEST',
      `There is no ${time} on that day, because the clocks go forward.`,
    );
  }
  return moment;
}
