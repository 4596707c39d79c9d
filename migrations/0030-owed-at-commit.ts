import { type Kysely, sql } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    -- The sums are added to at commit, one transaction at a time. Their rows are then the last that
    -- it locks, wherever in its work it posted, so they cannot be part of a deadlock.
    drop trigger add_to_owed_by_day on ledger;
    create or replace function add_to_owed_by_day() returns trigger language plpgsql as $$
    begin
      perform pg_advisory_xact_lock(hashtext('owed_by_day'));
      insert into owed_by_day as owed values (
        new.owner_home_id, (new.occurred_at at time zone 'America/New_York')::date,
        new.cents * ((new.to_account = 'held')::int - (new.from_account = 'held')::int),
        new.cents * ((new.to_account = 'due')::int - (new.from_account = 'due')::int))
      on conflict (home_id, day) do update set
        held_cents = owed.held_cents + excluded.held_cents,
        due_cents = owed.due_cents + excluded.due_cents;
      return null;
    end $$;
    create constraint trigger add_to_owed_by_day after insert on ledger initially deferred for each row
      when (new.owner_home_id is not null
        and (new.to_account in ('held', 'due') or new.from_account in ('held', 'due')))
      execute function add_to_owed_by_day();
  `.execute(db);
}
