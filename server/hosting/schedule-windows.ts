import { TZDate } from '@date-fns/tz';
import type { Actor } from '#server/accounts/actor.ts';
import { writeWindow } from '#server/homes/windows.ts';
import { amendOrder } from '#server/orders/orders.ts';
import { now } from '#server/platform/clock.ts';
import type { Db } from '#server/platform/db/connect.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { easternDate, easternTime, formatWindow, PICKUP_ZONE } from '#shared/pickup-time.ts';
import type { PickupWindowInput } from '#shared/schemas/pickup.ts';
import { changingTerms } from './changing-terms.ts';
import { lockOrdersToCollect, tellBuyers } from './tell-buyers.ts';

export async function saveWindow(
  db: Db,
  actor: Actor,
  { id, date, startTime, endTime, ...details }: PickupWindowInput,
): Promise<{ id: string }> {
  const span = { startsAt: easternMoment(date, startTime), endsAt: easternMoment(date, endTime) };
  if (date < easternDate(now()))
    throw new Refusal('BAD_REQUEST', 'The date cannot be earlier than today.');
  if (span.endsAt <= now()) throw new Refusal('BAD_REQUEST', 'That window has already ended.');

  return changingTerms(db, async (tx) => {
    const booked = id ? await lockOrdersToCollect(tx, id) : [];
    const written = await writeWindow(tx, id, { ...details, ...span });
    if (written.hasMoved) {
      // Whoever missed the old time has another chance at the new one.
      for (const order of booked.filter(({ noShowAt }) => noShowAt)) {
        await amendOrder(tx, actor, order, 'rebook', {
          detail: formatWindow(span),
          changes: { noShowAt: null },
        });
      }
      await tellBuyers(tx, 'time', written.id);
    }
    return { id: written.id };
  });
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
