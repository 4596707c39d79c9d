import { type Kysely, sql } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    -- Taking a place in a window with no limit changes nothing that shoppers see, so kept answers
    -- stand. Whoever takes it holds the window's lock, and no limit can be set before they commit.
    -- Whoever gives a place up holds none, so that still outdates them.
    create or replace function announce_places() returns trigger language plpgsql as $$
    begin
      perform announce_in(home_id, case
        when order_limit is not null then 'places'
        when id = old.pickup_window_id then 'staff'
        else 'orders' end)
      from pickup_windows where id in (old.pickup_window_id, new.pickup_window_id);
      return null;
    end $$;
  `.execute(db);
}
