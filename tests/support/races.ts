import { sql } from 'kysely';
import { vi } from 'vitest';
import type { Db, Tx } from '#server/platform/db/connect.ts';

const blocked = sql`select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;

export const isAnyoneWaiting = async (db: Db) => (await blocked.execute(db)).rows.length > 0;

/**
 * Runs `second` while what `first` did is still uncommitted, and commits once `second` has either
 * finished or begun to wait for a lock. It needs a real Postgres.
 */
export async function overlap<Result>(
  db: Db,
  first: (tx: Tx) => Promise<unknown>,
  second: () => Promise<Result>,
): Promise<Result> {
  const { result } = await db.transaction().execute(async (tx) => {
    await first(tx);
    let isOver = false;
    const running = second();
    void Promise.allSettled([running]).then(() => (isOver = true));
    await vi.waitUntil(() => isOver || isAnyoneWaiting(db), 10_000);
    return { result: running };
  });
  return result;
}
