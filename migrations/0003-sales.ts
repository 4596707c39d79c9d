import { type Kysely, sql } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    create type offer_status as enum (
      'pending', 'counter_offered', 'accepted', 'completed',
      'rejected', 'withdrawn', 'cancelled', 'expired'
    );
    -- An accepted offer lasts as long as its order's hold; expires_at is for the other two open states.
    create table offers (
      id uuid primary key default gen_random_uuid(),
      product_id uuid not null references products,
      buyer_id uuid not null references users,
      status offer_status not null,
      offered_cents integer not null check (offered_cents > 0),
      counter_cents integer check (counter_cents > 0),
      original_asking_cents integer not null,
      message text,
      seller_response text,
      accepted_instantly boolean not null default false,
      expires_at timestamptz not null,
      created_at timestamptz not null,
      updated_at timestamptz not null
    );
    create unique index one_open_offer_per_buyer_and_item on offers (product_id, buyer_id)
      where status in ('pending', 'counter_offered', 'accepted');
    create index on offers (product_id);
    create index on offers (buyer_id, created_at);
    create index on offers (status, expires_at);
    create index on offers (updated_at);

    create type offer_move as enum (
      'make', 'accept', 'counter', 'reject', 'cancel', 'acceptCounter', 'rejectCounter',
      'withdraw', 'autoAccept', 'autoDecline', 'complete', 'loseToSale', 'expire'
    );
    create table offer_events (
      id integer generated always as identity primary key,
      offer_id uuid not null references offers,
      action offer_move not null,
      price_cents integer,
      message text,
      created_at timestamptz not null
    );
    create index on offer_events (offer_id);

    create type order_status as enum (
      'pending', 'paid', 'processing', 'awaiting_pickup', 'completed', 'cancelled'
    );
    create type closing_reason as enum (
      'expired', 'replaced', 'withdrawn', 'ended_by_seller',
      'repriced', 'payment_cancelled', 'wrong_payment'
    );
    create type dispute_status as enum ('open', 'won', 'lost');
    create table orders (
      id uuid primary key default gen_random_uuid(),
      buyer_id uuid not null references users,
      offer_id uuid references offers,
      status order_status not null,
      total_cents integer not null check (total_cents > 0),
      hold_expires_at timestamptz not null,
      -- Set on a pending order while its payment is being cancelled, and kept once it has ended.
      closing_reason closing_reason,
      payment_intent_id text unique,
      -- When to ask Stripe about this order, in case no webhook comes.
      stripe_check_at timestamptz,
      paid_at timestamptz,
      service_fee_basis_points integer,
      dispute_status dispute_status,
      disputed_cents integer,
      pickup_window_id uuid references pickup_windows,
      pickup_code text unique,
      -- The start of the window for which the buyer needs no further reminder.
      reminded_for timestamptz,
      no_show_at timestamptz,
      handed_over_at timestamptz,
      handed_over_by uuid references users,
      frozen_pickup jsonb,
      created_at timestamptz not null,
      updated_at timestamptz not null,
      check (status in ('pending', 'cancelled') or (paid_at is not null and payment_intent_id is not null))
    );
    create unique index one_open_checkout_per_buyer on orders (buyer_id)
      where status = 'pending' and offer_id is null;
    create unique index one_live_order_per_offer on orders (offer_id) where status <> 'cancelled';
    create index on orders (offer_id) where offer_id is not null;
    create index on orders (buyer_id, created_at);
    create index on orders (status, paid_at);
    create index on orders (paid_at) where paid_at is not null;
    create index on orders (stripe_check_at) where stripe_check_at is not null;
    create index on orders (pickup_window_id, status);

    create type refund_status as enum ('pending', 'succeeded', 'failed');
    create type refund_origin as enum ('seller', 'stripe_dashboard', 'undeliverable');
    create table refunds (
      id uuid primary key default gen_random_uuid(),
      order_id uuid not null references orders,
      origin refund_origin not null,
      status refund_status not null,
      amount_cents integer not null check (amount_cents >= 0),
      fee_cents integer not null default 0 check (fee_cents >= 0),
      stripe_refund_id text unique,
      -- Part of the idempotency key. Stripe replays a 500 under the same key, so a 500 raises it.
      attempt integer not null default 1,
      failure_reason text,
      created_at timestamptz not null
    );
    create index on refunds (order_id);

    -- A copy of each item as it was sold.
    create table order_items (
      order_id uuid not null references orders,
      product_id uuid not null references products,
      position integer not null,
      title text not null,
      price_cents integer not null,
      retail_cents integer not null,
      photo_id uuid references photos,
      refund_id uuid references refunds,
      primary key (order_id, product_id)
    );
    create index on order_items (product_id);
    create index on order_items (photo_id);

    create type order_move as enum (
      'pay', 'release', 'refundInFull', 'backToPaid', 'prepare', 'markReady', 'handOver',
      'rebook', 'noShow', 'refund', 'refundFailed', 'dispute'
    );
    create table order_events (
      id integer generated always as identity primary key,
      order_id uuid not null references orders,
      action order_move not null,
      actor_id uuid references users,
      detail text,
      created_at timestamptz not null
    );
    create index on order_events (order_id);

    -- A sale with no order is a piece sold elsewhere.
    create type claim_kind as enum ('hold', 'sale');
    create table claims (
      id uuid primary key default gen_random_uuid(),
      product_id uuid not null references products,
      kind claim_kind not null,
      order_id uuid references orders,
      created_at timestamptz not null,
      released_at timestamptz,
      check (kind = 'sale' or order_id is not null)
    );
    create unique index a_piece_is_sold_once on claims (product_id) where released_at is null;
    create index on claims (product_id, created_at);
    create index on claims (order_id);
  `.execute(db);
}
