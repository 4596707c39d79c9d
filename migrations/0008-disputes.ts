import { type Kysely, sql } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    -- An inquiry moves no money, and is closed unless it becomes a chargeback, which is open until
    -- it is won or lost. An appeal opens it again.
    create type dispute_stage as enum ('inquiry', 'closed', 'open', 'won', 'lost');
    create table disputes (
      id uuid primary key default gen_random_uuid(),
      order_id uuid not null references orders,
      -- Null for one that was copied from its order, until Stripe is next asked.
      stripe_dispute_id text unique,
      status dispute_stage not null,
      amount_cents integer not null check (amount_cents >= 0),
      needs_response boolean not null,
      respond_by timestamptz,
      -- When we asked for the answer that this row holds.
      asked_at timestamptz not null,
      created_at timestamptz not null
    );
    create index on disputes (order_id);

    -- The two columns on orders stay, unused, as the last release needs them while this one deploys.
    insert into disputes (order_id, status, amount_cents, needs_response, asked_at, created_at)
    select id, dispute_status::text::dispute_stage, coalesce(disputed_cents, total_cents),
      dispute_status = 'open', coalesce(last_at, updated_at), coalesce(first_at, updated_at)
    from orders, lateral (
      select min(created_at) as first_at, max(created_at) as last_at
      from order_events where order_id = orders.id and action = 'dispute') as heard
    where dispute_status is not null;

    -- How far the Stripe account's events have been read.
    create table stripe_cursor (
      is_only_row boolean primary key default true check (is_only_row),
      key_digest text not null,
      -- By Stripe's clock. The next reading starts here, and skips the events that it has seen.
      since timestamptz not null,
      seen_event_ids text[] not null,
      read_at timestamptz not null
    );
    alter type job_kind add value 'readStripeEvents';

    -- Some jobs are now tried again after they gave up, and leave the seller's list by themselves.
    drop index jobs_kind_run_at_position_idx;
    create index on jobs (kind, run_at, position);
    create trigger announce_recovery after delete on jobs for each row
      when (old.gave_up_at is not null) execute function announce_topic('seller');

    -- Set on the claim that keeps a refunded piece off sale, so that a later refund can relist it.
    alter table claims add column returned_from_order_id uuid references orders;
    update claims set returned_from_order_id = sale.order_id
    from claims as sale
    where claims.order_id is null and claims.released_at is null
      and sale.product_id = claims.product_id and sale.kind = 'sale' and sale.order_id is not null
      and claims.created_at between sale.released_at and sale.released_at + interval '1 second';
  `.execute(db);
}
