import { type Kysely, sql } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    -- Apart from products, and with no trigger, so that a view empties no cache and wakes no page.
    create table product_views (
      product_id uuid primary key references products on delete cascade,
      views integer not null check (views > 0),
      first_viewed_at timestamptz not null,
      last_viewed_at timestamptz not null
    );
  `.execute(db);
}
