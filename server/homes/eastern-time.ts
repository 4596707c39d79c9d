import { TZDate } from '@date-fns/tz';
import { now } from '#server/platform/clock.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { DAY } from '#shared/duration.ts';
import { easternTime, PICKUP_ZONE } from '#shared/pickup-time.ts';

export function easternMoment(date: string, time: string): Date {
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

/** The midnight that ends a day. */
export function endOfEasternDay(date: string): Date {
  return easternMoment(new Date(Date.parse(date) + DAY).toISOString().slice(0, 10), '00:00');
}
