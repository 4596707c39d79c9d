import { type Kysely, sql } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    -- Triggers, so that no operation can forget to announce a change. A topic carries no data, and
    -- Postgres delivers it on commit, once per transaction.

    create function announce_topic() returns trigger language plpgsql as $$
    begin
      perform pg_notify('live', tg_argv[0]);
      return null;
    end $$;

    create function announce_to_buyer() returns trigger language plpgsql as $$
    begin
      perform pg_notify('live', 'buyer:' || new.buyer_id);
      return null;
    end $$;

    do $$
    declare
      catalog_table text;
    begin
      foreach catalog_table in array array[
        'shop_settings', 'photos', 'products', 'product_photos', 'hotspots',
        'claims', 'pickup_location', 'pickup_windows'
      ] loop
        execute format(
          'create trigger announce after insert or update or delete on %I
             for each row execute function announce_topic(''catalog'')',
          catalog_table
        );
      end loop;
    end $$;

    -- An order that takes or gives up a place can change which pickup windows are on offer.
    create trigger announce_place after update on orders for each row
      when (new.pickup_window_id is distinct from old.pickup_window_id
        or (new.status = 'cancelled' and old.status <> 'cancelled'))
      execute function announce_topic('catalog');

    create trigger announce after insert or update on offers
      for each row execute function announce_to_buyer();
    create trigger announce after insert or update of updated_at, hold_expires_at, closing_reason on orders
      for each row execute function announce_to_buyer();
    create trigger announce after insert or update on conversations
      for each row execute function announce_to_buyer();
    create trigger announce after insert or update on leads
      for each row execute function announce_topic('seller');
    create trigger announce after update of gave_up_at on jobs
      for each row execute function announce_topic('seller');
  `.execute(db);
}
