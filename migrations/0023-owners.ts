import { type Kysely, type RawBuilder, sql } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    -- For expenses and payouts, which have no order to say what they are.
    alter table ledger
      add note text,
      add reverses_id integer unique references ledger;
    create function announce_outgoing() returns trigger language plpgsql as $$
    begin
      perform announce_in(new.owner_home_id, 'orders');
      return null;
    end $$;
    create trigger announce_outgoing after insert on ledger for each row
      when (new.order_id is null) execute function announce_outgoing();

    -- The ledger's own sums, so that what every owner is owed on a day takes no walk through its whole past.
    create table owed_by_day (
      home_id uuid not null references homes,
      day date not null,
      held_cents bigint not null,
      due_cents bigint not null,
      primary key (home_id, day)
    );
    create function add_to_owed_by_day() returns trigger language plpgsql as $$
    begin
      insert into owed_by_day as owed
      select ${sumsByHomeAndDay('posted')}
      on conflict (home_id, day) do update set
        held_cents = owed.held_cents + excluded.held_cents,
        due_cents = owed.due_cents + excluded.due_cents;
      return null;
    end $$;
    create trigger add_to_owed_by_day after insert on ledger referencing new table as posted
      for each statement execute function add_to_owed_by_day();
    insert into owed_by_day select ${sumsByHomeAndDay('ledger')};
  `.execute(db);
}

/** In order, so that two postings for the same owners queue instead of deadlocking. */
function sumsByHomeAndDay(entries: string): RawBuilder<unknown> {
  return sql`
    owner_home_id, (occurred_at at time zone 'America/New_York')::date,
    sum(cents * ((to_account = 'held')::int - (from_account = 'held')::int)),
    sum(cents * ((to_account = 'due')::int - (from_account = 'due')::int))
    from ${sql.table(entries)} where owner_home_id is not null group by 1, 2 order by 1, 2`;
}
