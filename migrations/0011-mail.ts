import { type Kysely, sql } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    alter type job_kind add value 'sendBroadcast';
    alter table shop_settings add postal_address text;

    -- Null for someone who is on the list only because they signed up during a pause.
    alter table waitlist add asked_at timestamptz;

    -- Why the latest e-mail to this person could not be sent: their address, or the shop's account.
    create type mail_trouble as enum ('address', 'shop');
    alter table users add mail_trouble mail_trouble;
    create function announce_to_user() returns trigger language plpgsql as $$
    begin
      perform pg_notify('live', 'buyer:' || new.id);
      return null;
    end $$;
    create trigger announce after update of mail_trouble on users
      for each row execute function announce_to_user();

    alter table order_items add room_title text;
    update order_items set room_title = (
      select rooms.title from hotspots join photos rooms on rooms.id = room_id
      where hotspots.product_id = order_items.product_id order by rooms.sort_order limit 1);
  `.execute(db);
}
