import { type Kysely, sql } from 'kysely';

// Everything that a shop already holds becomes its first home. That home is also the default of
// each new column, because the release before this one keeps serving while a deploy migrates.
const firstHome = sql.lit('00000000-0000-4000-8000-000000000001');

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    create type home_status as enum ('draft', 'preview', 'live', 'ended', 'closed');
    create table homes (
      id uuid primary key default gen_random_uuid(),
      position integer generated always as identity,
      slug text not null,
      status home_status not null,
      town text not null,
      headline text not null default 'Shop the home, room by room',
      shows_mls_badge boolean not null default true,
      auto_accept_percent integer,
      auto_decline_percent integer,
      service_fee_basis_points integer not null default 0
        check (service_fee_basis_points between 0 and 10000),
      -- The midnight, Eastern, that ends its closing day.
      closes_at timestamptz
    );
    create unique index homes_slug_key on homes (lower(slug));

    -- These columns of shop_settings stay, unused, for as long as that release may be reading them.
    insert into homes (id, slug, status, town, headline, shows_mls_badge,
      auto_accept_percent, auto_decline_percent, service_fee_basis_points)
    select ${firstHome}, 'Reading-MA-002', 'live', town, headline, shows_mls_badge,
      auto_accept_percent, auto_decline_percent, service_fee_basis_points
    from shop_settings;

    create table former_slugs (
      slug text primary key check (slug = lower(slug)),
      home_id uuid not null references homes
    );

    -- By address, so that an invitation waits for its account.
    create type member_role as enum ('helper', 'owner', 'agent');
    create table members (
      home_id uuid not null references homes,
      email text not null,
      role member_role not null,
      created_at timestamptz not null,
      primary key (home_id, email)
    );
    create index on members (email);

    create table rooms (
      id uuid primary key,
      home_id uuid not null references homes,
      photo_id uuid not null references photos on delete cascade,
      title text not null,
      description text,
      sort_order integer not null,
      created_at timestamptz not null
    );
    create index on rooms (home_id, sort_order);
    create index on rooms (photo_id);
    insert into rooms
    select id, ${firstHome}, id, title, description, sort_order, created_at from photos where kind = 'room';
    alter table hotspots
      drop constraint hotspots_room_id_fkey,
      add foreign key (room_id) references rooms on delete cascade;

    -- The home that it was taken for, which says whose hero it is.
    alter table photos add home_id uuid not null default ${firstHome} references homes;
    create index on photos (home_id, sort_order) where kind = 'hero';

    -- A piece stands in one home. It belongs to the owner of a home or, with none, to the shop.
    alter table products
      add home_id uuid not null default ${firstHome} references homes,
      add owner_home_id uuid default ${firstHome} references homes;
    drop index products_sku_key, products_sort_order_id_idx, products_created_at_sort_order_idx;
    create unique index products_sku_key on products (home_id, lower(sku));
    create index on products (home_id, sort_order, id);
    create index on products (owner_home_id);

    alter table pickup_location
      drop only_row,
      add home_id uuid primary key default ${firstHome} references homes;
    alter table pickup_windows
      add home_id uuid not null default ${firstHome} references homes,
      add unique (home_id, id);

    alter table offers
      add home_id uuid not null default ${firstHome} references homes,
      add unique (home_id, id);
    alter table orders
      add home_id uuid not null default ${firstHome} references homes,
      drop constraint orders_pickup_window_id_fkey,
      add constraint orders_window_is_in_its_home foreign key (home_id, pickup_window_id)
        references pickup_windows (home_id, id) on delete set null (pickup_window_id),
      add constraint orders_offer_is_in_its_home
        foreign key (home_id, offer_id) references offers (home_id, id);
    create index on orders (home_id, paid_at);
    drop index one_open_checkout_per_buyer;
    create unique index one_open_checkout_per_buyer on orders (buyer_id, home_id)
      where status = 'pending' and offer_id is null;

    alter table conversations
      add home_id uuid not null default ${firstHome} references homes,
      drop constraint conversations_room_id_fkey,
      add foreign key (room_id) references rooms on delete set null;

    -- Not foreign keys, because a piece may move on later, and its history stays where it happened.
    create function require_piece_in(piece uuid, home uuid) returns void language plpgsql as $$
    begin
      if not exists (select from products where id = piece and home_id = home) then
        raise check_violation using message = 'The piece stands in another home';
      end if;
    end $$;
    create function check_order_item_home() returns trigger language plpgsql as $$
    begin
      perform require_piece_in(new.product_id, (select home_id from orders where id = new.order_id));
      return null;
    end $$;
    create function check_offer_home() returns trigger language plpgsql as $$
    begin
      perform require_piece_in(new.product_id, new.home_id);
      return null;
    end $$;
    create trigger in_one_home after insert on order_items
      for each row execute function check_order_item_home();
    create trigger in_one_home after insert on offers
      for each row execute function check_offer_home();

    create trigger announce after insert or update or delete on homes
      for each row execute function announce_topic('catalog');
    create trigger announce after insert or update or delete on rooms
      for each row execute function announce_topic('catalog');
  `.execute(db);
}
