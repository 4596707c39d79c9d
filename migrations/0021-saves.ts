import { type Kysely, sql } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    create table saves (
      user_id uuid not null references users on delete cascade,
      product_id uuid not null references products on delete cascade,
      saved_at timestamptz not null,
      -- The price that the saver last knew of, and since when. Anything better is news.
      known_cents integer not null,
      known_at timestamptz not null,
      -- Set from when an alert is queued until it is sent, so that one that gave up is not queued for ever.
      queued_at timestamptz,
      primary key (user_id, product_id)
    );
    create index on saves (product_id);

    -- People who asked to hear of new homes. By address, because most have no account.
    create table followers (
      email text primary key,
      -- Null once they have opted out.
      asked_at timestamptz,
      opt_out_token uuid not null unique default gen_random_uuid()
    );
    insert into followers (email, asked_at)
    select email, max(created_at) from leads where role = 'shopper' group by email;

    create table announced_homes (home_id uuid primary key references homes);
    insert into announced_homes select id from homes where status not in ('draft', 'preview');

    alter table users add asked_for_alerts_at timestamptz;
  `.execute(db);
}
