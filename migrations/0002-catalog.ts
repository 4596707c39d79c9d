import { type Kysely, sql } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    create table shop_settings (
      only_row boolean primary key default true check (only_row),
      sales_enabled boolean not null default true,
      pause_message text not null default 'Sales are temporarily paused. Please check back soon!',
      headline text not null default 'Shop the home, room by room',
      town text not null default 'Reading, MA',
      shows_mls_badge boolean not null default true,
      auto_accept_percent integer,
      auto_decline_percent integer,
      service_fee_basis_points integer not null default 0
        check (service_fee_basis_points between 0 and 10000)
    );
    insert into shop_settings default values;

    -- A room is its photo.
    create type photo_kind as enum ('room', 'hero', 'product');
    create table photos (
      id uuid primary key default gen_random_uuid(),
      kind photo_kind not null,
      title text not null,
      description text,
      width integer not null,
      height integer not null,
      sort_order integer not null,
      created_at timestamptz not null
    );
    create index on photos (kind, sort_order);

    -- The variant is 'master' or a width.
    create table photo_files (
      photo_id uuid not null references photos on delete cascade,
      variant text not null,
      bytes bytea not null,
      primary key (photo_id, variant)
    );
    alter table photo_files alter bytes set storage external;

    create type item_condition as enum ('poor', 'fair', 'good', 'very_good', 'excellent');
    create table products (
      id uuid primary key default gen_random_uuid(),
      title text not null,
      description text,
      asking_cents integer not null check (asking_cents between 100 and 10000000),
      retail_cents integer not null check (retail_cents > 0),
      condition item_condition not null default 'good',
      sku text,
      retail_url text,
      fulfilment text,
      pickup_only boolean not null default true,
      width_inches double precision,
      depth_inches double precision,
      height_inches double precision,
      weight_pounds double precision,
      flaws text,
      auto_accept_cents integer,
      auto_decline_cents integer,
      is_draft boolean not null default false,
      archived_at timestamptz,
      sort_order integer not null,
      created_at timestamptz not null
    );
    create unique index products_sku_key on products (lower(sku));
    create index on products (sort_order, id);
    create index on products (created_at desc, sort_order) where archived_at is null;

    create table product_photos (
      product_id uuid not null references products on delete cascade,
      position integer not null,
      photo_id uuid not null references photos,
      primary key (product_id, position)
    );
    create index on product_photos (photo_id);

    create table hotspots (
      id uuid primary key default gen_random_uuid(),
      room_id uuid not null references photos on delete cascade,
      product_id uuid not null references products on delete cascade,
      x_percent double precision not null check (x_percent between 0 and 100),
      y_percent double precision not null check (y_percent between 0 and 100),
      tooltip text
    );
    create index on hotspots (room_id);
    create index on hotspots (product_id);

    create table pickup_location (
      only_row boolean primary key default true check (only_row),
      line1 text not null,
      line2 text,
      city text not null,
      state text not null,
      zip text not null,
      instructions text
    );

    create table pickup_windows (
      id uuid primary key default gen_random_uuid(),
      name text not null,
      starts_at timestamptz not null,
      ends_at timestamptz not null check (ends_at > starts_at),
      is_active boolean not null,
      order_limit integer check (order_limit > 0)
    );
  `.execute(db);
}
