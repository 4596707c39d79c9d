import { type RawBuilder, sql } from 'kysely';
import type { Db, Tx } from '#server/platform/db/connect.ts';
import { inTransaction } from '#server/platform/db/transaction.ts';

export function reorderRooms(db: Db, ids: string[]): Promise<void> {
  return inTransaction(db, (tx) => renumber(tx, 'photos', sql`kind = 'room'`, ids));
}

export function reorderProducts(db: Db, ids: string[]): Promise<void> {
  return inTransaction(db, (tx) => renumber(tx, 'products', sql`archived_at is null`, ids));
}

/** Numbers the given rows from 1. Any that were added since the list was loaded follow them. */
async function renumber(
  tx: Tx,
  name: 'photos' | 'products',
  among: RawBuilder<boolean>,
  ids: string[],
): Promise<void> {
  const table = sql.table(name);
  // By id, as checkouts lock products.
  await sql`select from ${table} where ${among} order by id for no key update`.execute(tx);
  await sql`
    update ${table} set sort_order = numbered.place
    from (
      select id, row_number() over (order by wanted.place, sort_order, id) as place
      from ${table} left join unnest(${ids}::uuid[]) with ordinality as wanted (id, place) using (id)
      where ${among}
    ) as numbered
    where ${table}.id = numbered.id and sort_order <> numbered.place`.execute(tx);
}
