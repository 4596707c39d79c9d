import { type Kysely, sql } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    -- A piece that leaves unsold is archived, which takes it off every list, and this says where it went.
    create type disposal as enum ('returned', 'donated', 'discarded');
    alter table products
      add disposal disposal,
      add constraint a_disposed_piece_is_off_sale check (disposal is null or archived_at is not null);

    create table donations (
      product_id uuid primary key references products on delete cascade,
      value_cents integer not null check (value_cents >= 0),
      charity text,
      given_at timestamptz not null
    );
    create trigger announce after update on donations
      for each row execute function announce_topic('seller');

    -- How a piece stood in a home that it has left, which is what undoing the move puts back.
    create table product_moves (
      product_id uuid not null references products on delete cascade,
      from_home_id uuid not null references homes,
      sku text,
      sku_on_arrival text,
      sort_order integer not null,
      hotspots jsonb not null,
      returned_from_order_id uuid references orders,
      moved_at timestamptz not null,
      primary key (from_home_id, product_id)
    );
    create index on product_moves (product_id);
  `.execute(db);
}
