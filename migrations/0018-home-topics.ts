import { type Kysely, sql } from 'kysely';

// The triggers that announce 'catalog' stay, because the release before this one keeps serving
// while a deploy migrates, and empties its cache on that word. This release does not listen for it.
export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    create function announce_in(home uuid, kind text, piece uuid default null) returns void
    language plpgsql as $$
    begin
      if home is not null then
        perform pg_notify('live', concat_ws(':', kind, home, piece));
      end if;
    end $$;

    -- For any table with a home_id. Its argument is the kind of topic, and 'home' if there is none.
    create function announce_home() returns trigger language plpgsql as $$
    begin
      perform announce_in(old.home_id, coalesce(tg_argv[0], 'home'));
      perform announce_in(new.home_id, coalesce(tg_argv[0], 'home'));
      return null;
    end $$;

    create trigger announce_home after insert or update or delete on rooms
      for each row execute function announce_home();
    create trigger announce_home after insert or update or delete on pickup_location
      for each row execute function announce_home();
    create trigger announce_home after insert or update or delete on pickup_windows
      for each row execute function announce_home();
    create trigger announce_home after insert or update or delete on photos
      for each row execute function announce_home('staff');
    create trigger announce_hero after insert or update on photos
      for each row when (new.kind = 'hero') execute function announce_home();
    create trigger announce_lost_hero after delete on photos
      for each row when (old.kind = 'hero') execute function announce_home();
    create trigger announce_home after insert or update of updated_at on orders
      for each row when (new.paid_at is not null) execute function announce_home('orders');

    -- Here and below, a column counts as one that shoppers see unless it is named as private.
    create function announce_settings() returns trigger language plpgsql as $$
    begin
      perform pg_notify('live', case
        when to_jsonb(old) - 'postal_address' = to_jsonb(new) - 'postal_address' then 'seller'
        else 'settings' end);
      return null;
    end $$;
    create trigger announce_settings after insert or update or delete on shop_settings
      for each row execute function announce_settings();

    create function announce_home_itself() returns trigger language plpgsql as $$
    declare
      private constant text[] :=
        array['auto_accept_percent', 'auto_decline_percent', 'service_fee_basis_points'];
    begin
      if old is not distinct from new then
        return null;
      end if;
      perform announce_in(coalesce(new.id, old.id), case
        when coalesce(old.status, 'draft') = 'draft' and coalesce(new.status, 'draft') = 'draft'
          then 'staff'
        when (old.slug, old.status, old.closes_at) is distinct from (new.slug, new.status, new.closes_at)
          then 'homes'
        when to_jsonb(old) - private = to_jsonb(new) - private then 'staff'
        else 'home' end);
      return null;
    end $$;
    create trigger announce_home after insert or update or delete on homes
      for each row execute function announce_home_itself();

    create function who_sees(piece products) returns text language sql immutable as $$
      select case when not piece.is_draft and piece.archived_at is null then 'home' else 'staff' end
    $$;

    create function announce_product() returns trigger language plpgsql as $$
    declare
      apart constant text[] :=
        array['asking_cents', 'retail_cents', 'auto_accept_cents', 'auto_decline_cents'];
    begin
      if to_jsonb(old) - apart is distinct from to_jsonb(new) - apart then
        perform announce_in(old.home_id, who_sees(old));
        perform announce_in(new.home_id, who_sees(new));
      elsif (old.asking_cents, old.retail_cents) <> (new.asking_cents, new.retail_cents) then
        perform announce_in(new.home_id, 'piece', new.id);
      else
        perform announce_in(new.home_id, 'staff');
      end if;
      return null;
    end $$;
    create trigger announce_home after insert or update or delete on products
      for each row execute function announce_product();

    -- For any table with a product_id.
    create function announce_part_of_piece() returns trigger language plpgsql as $$
    begin
      perform announce_in(home_id, who_sees(products))
      from products where id in (old.product_id, new.product_id);
      return null;
    end $$;
    create trigger announce_home after insert or update or delete on product_photos
      for each row execute function announce_part_of_piece();
    create trigger announce_home after insert or update or delete on hotspots
      for each row execute function announce_part_of_piece();

    -- A piece that comes back from a sale returns to lists that no longer have it to patch.
    create function announce_claim() returns trigger language plpgsql as $$
    begin
      perform case
        when old.kind = 'sale' then announce_in(home_id, who_sees(products))
        else announce_in(home_id, 'piece', id) end
      from products where id = coalesce(new.product_id, old.product_id);
      return null;
    end $$;
    create trigger announce_home after insert or update or delete on claims
      for each row execute function announce_claim();

    -- Their open pages learn that they have joined a home, or left one.
    create function announce_to_member() returns trigger language plpgsql as $$
    begin
      perform pg_notify('live', 'buyer:' || id) from users where email in (old.email, new.email);
      perform pg_notify('live', 'seller');
      return null;
    end $$;
    create trigger announce_to_member after insert or update or delete on members
      for each row execute function announce_to_member();

    -- Only a window with a limit can fill.
    create function announce_places() returns trigger language plpgsql as $$
    begin
      perform announce_in(home_id, case when order_limit is null then 'staff' else 'places' end)
      from pickup_windows where id in (old.pickup_window_id, new.pickup_window_id);
      return null;
    end $$;
    create trigger announce_places after update on orders for each row
      when (new.pickup_window_id is distinct from old.pickup_window_id
        or (new.status = 'cancelled' and old.status <> 'cancelled'))
      execute function announce_places();
  `.execute(db);
}
