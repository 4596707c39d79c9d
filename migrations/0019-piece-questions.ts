import { type Kysely, sql } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    -- A conversation may be about one piece, and outlives it.
    alter table conversations
      add product_id uuid references products on delete set null,
      add unique (product_id, buyer_id);
  `.execute(db);
}
