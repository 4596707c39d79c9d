import { now } from '#server/platform/clock.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { DAY } from '#shared/duration.ts';
import { atEastern } from '#shared/eastern-moment.ts';
import { easternTime } from '#shared/pickup-time.ts';

export function easternMoment(date: string, time: string): Date {
  const moment = atEastern(date, time);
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
