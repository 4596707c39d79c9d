import { sql } from 'kysely';
import type { Tx } from '#server/platform/db/connect.ts';

/** Sets one of the times that the shop's timers watch, to a value of its own for each order. */
export async function setDeadlines(
  tx: Tx,
  deadline: 'holdExpiresAt' | 'stripeCheckAt' | 'remindedFor',
  orders: { id: string; at: Date | null }[],
): Promise<void> {
  if (orders.length === 0) return;
  const [ids, times] = [orders.map(({ id }) => id), orders.map(({ at }) => at)];
  await sql`
    update orders set ${sql.ref(deadline)} = next.at
    from unnest(${ids}::uuid[], ${times}::timestamptz[]) as next (id, at)
    where orders.id = next.id`.execute(tx);
}
