import { system } from '#server/accounts/actor.ts';
import { upcomingWindows } from '#server/homes/windows-on-offer.ts';
import { saveWindow } from '#server/hosting/schedule-windows.ts';
import { fromNow } from '#server/platform/clock.ts';
import type { Db } from '#server/platform/db/connect.ts';
import { DAY } from '#shared/duration.ts';
import { FIRST_HOME_ID } from '#shared/home.ts';
import { easternDate, formatDay } from '#shared/pickup-time.ts';

// Two of the three that a shop may have, which leaves the seller one to try adding.
const weekly = [
  { weekday: 'Sat', name: 'Saturday morning', startTime: '09:00', endTime: '12:00' },
  { weekday: 'Sun', name: 'Sunday afternoon', startTime: '13:00', endTime: '16:00' },
];

/** However long a demo is left, there is a weekend ahead in which to collect. */
export async function keepWindowsAhead(db: Db): Promise<void> {
  await db.transaction().execute(async (tx) => {
    // Demo processes that share a database take turns.
    await tx.selectFrom('installation').select('kind').forUpdate().execute();
    const upcoming = await upcomingWindows(tx, FIRST_HOME_ID).select('name').execute();
    const missing = weekly.filter(({ name }) => !upcoming.some((window) => window.name === name));

    for (const { weekday, ...window } of missing.slice(
      0,
      Math.max(0, weekly.length - upcoming.length),
    )) {
      await saveWindow(tx, system, {
        ...window,
        date: next(weekday),
        isActive: true,
        orderLimit: null,
      });
    }
  });
}

/** At least three days away, so that a deal struck today can still be collected. */
function next(weekday: string, daysAhead = 3): string {
  const day = fromNow(daysAhead * DAY);
  return formatDay(day).startsWith(weekday) ? easternDate(day) : next(weekday, daysAhead + 1);
}
