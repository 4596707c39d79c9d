import { type Kysely, sql } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    -- A logo is named by its content, and stays after it is replaced: e-mail already sent shows it.
    create table logos (
      id text primary key,
      width integer not null,
      height integer not null,
      png bytea not null
    );

    alter table shop_settings
      add business_name text not null default 'Roomful',
      add phone text,
      add contact_email text,
      add logo_id text references logos;

    -- The postal address is now on pages too, so shoppers see every setting.
    create or replace function announce_settings() returns trigger language plpgsql as $$
    begin
      perform pg_notify('live', case
        when old is not distinct from new then 'seller' else 'settings' end);
      return null;
    end $$;

    -- The home that was started from the lead.
    alter table leads add home_id uuid unique references homes;
  `.execute(db);
}
