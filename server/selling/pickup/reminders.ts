import { orderRows, toOrderDetails } from '#server/orders/read-order.ts';
import { fromNow, now } from '#server/platform/clock.ts';
import type { Db, Tx } from '#server/platform/db/connect.ts';
import { queueMail } from '#server/platform/mail/queue-mail.ts';
import { reminderMail } from '#server/selling/letters/order-letters.ts';
import { DAY } from '#shared/duration.ts';
import { activeOrderStatuses } from '#shared/order.ts';

const NOTICE = DAY;

export async function queueReminders(db: Db): Promise<void> {
  await db.transaction().execute(async (tx) => {
    const due = await tx
      .selectFrom('orders')
      .innerJoin('pickupWindows', 'pickupWindows.id', 'pickupWindowId')
      .select('orders.id')
      .where('status', 'in', activeOrderStatuses)
      .where('startsAt', '>', now())
      .where('startsAt', '<=', fromNow(NOTICE))
      .whereRef('remindedFor', 'is distinct from', 'startsAt')
      .limit(50)
      .forNoKeyUpdate('orders')
      .skipLocked()
      .execute();
    if (due.length === 0) return;

    const ids = due.map(({ id }) => id);
    await tx
      .updateTable('orders')
      .from('pickupWindows')
      .set((row) => ({ remindedFor: row.ref('startsAt') }))
      .whereRef('pickupWindows.id', '=', 'pickupWindowId')
      .where('orders.id', 'in', ids)
      .execute();
    const orders = await orderRows(tx).where('orders.id', 'in', ids).execute();
    await queueMail(tx, ...orders.map(toOrderDetails).map(reminderMail));
  });
}

/** The `remindedFor` of an order booked just now: this close to its window, the confirmation will do. */
export function startIfSoon(tx: Tx, windowId: string | null) {
  return tx
    .selectFrom('pickupWindows')
    .select('startsAt')
    .where('id', '=', windowId)
    .where('startsAt', '<=', fromNow(NOTICE));
}
