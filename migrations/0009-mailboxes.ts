import { type Kysely, sql } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    -- Where an address is delivered: without case, a plus-tag or, at Gmail, dots.
    create function mailbox_of(email text) returns text language sql immutable strict
    return case when split_part(lower(email), '@', 2) in ('gmail.com', 'googlemail.com')
      then regexp_replace(lower(email), '[.]|[+@].*', '', 'g') || '@gmail.com'
      else regexp_replace(lower(email), '[+][^@]*', '')
    end;
    create index on users (mailbox_of(email));

    create table blocked_mailboxes (
      mailbox text primary key,
      -- The account by which the seller knows it.
      buyer_id uuid not null references users,
      blocked_by uuid not null references users,
      blocked_at timestamptz not null
    );
    create trigger announce after insert or delete on blocked_mailboxes
      for each row execute function announce_topic('seller');

    -- A window is deleted only when all its orders are cancelled.
    alter table orders
      drop constraint orders_pickup_window_id_fkey,
      add foreign key (pickup_window_id) references pickup_windows on delete set null;
  `.execute(db);
}
