import { type Kysely, sql } from 'kysely';

const firstHome = sql.lit('00000000-0000-4000-8000-000000000001');

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    alter table homes
      add tax_basis_points integer not null default 0 check (tax_basis_points between 0 and 10000),
      add owner_is_exempt boolean not null default false;

    -- Part of its total.
    alter table orders add tax_cents integer not null default 0 check (tax_cents >= 0);

    alter table order_items
      drop constraint order_items_pkey,
      add id uuid primary key default gen_random_uuid(),
      add unique (order_id, product_id),
      add tax_cents integer not null default 0 check (tax_cents >= 0),
      -- Whose it was when it was ordered: the owner's of this home or, with none, the shop's.
      add owner_home_id uuid default ${firstHome} references homes,
      -- That owner's, set on payment. The last release sets it only on the order.
      add service_fee_basis_points integer,
      -- The last release leaves it out.
      add asking_cents integer;
    update order_items set
      owner_home_id = (select owner_home_id from products where id = product_id),
      service_fee_basis_points = orders.service_fee_basis_points,
      asking_cents = coalesce((select original_asking_cents from offers where id = offer_id), price_cents)
    from orders where orders.id = order_id;

    -- Also for money that bought nothing and is being returned.
    create type payment_method as enum ('card', 'cash', 'check', 'other');
    create table payments (
      order_id uuid primary key references orders,
      method payment_method not null,
      amount_cents integer not null check (amount_cents >= 0),
      recorded_by uuid references users,
      received_at timestamptz not null,
      check (method = 'card' or recorded_by is not null)
    );
    create index on payments (received_at);

    create type ledger_account as enum (
      'buyers', 'stripe', 'cash', 'check', 'other', 'banks',
      'sales', 'held', 'due', 'expenses', 'paid_out', 'fees', 'own_stock',
      'refund_pending', 'refunded', 'refund_failed', 'disputed', 'dispute_lost',
      'tax_charged', 'tax_due', 'tax_returned'
    );
    create type posting_kind as enum (
      'sale', 'handover', 'refund', 'refund_failed', 'dispute', 'catch_up',
      'expense', 'payout', 'reversal'
    );
    create table ledger (
      id integer generated always as identity primary key,
      event text not null unique,
      kind posting_kind not null,
      from_account ledger_account not null,
      to_account ledger_account not null check (to_account <> from_account),
      cents integer not null check (cents > 0),
      order_id uuid references orders,
      item_id uuid references order_items,
      owner_home_id uuid references homes,
      actor_id uuid references users,
      occurred_at timestamptz not null
    );
    create index on ledger (order_id);
    create index on ledger (owner_home_id, order_id) where owner_home_id is not null;
    create index on ledger (occurred_at);

    create function refuse_rewriting() returns trigger language plpgsql as $$
    begin
      raise restrict_violation using message = 'The ledger is append-only. Answer an entry with a new one.';
    end $$;
    create trigger append_only before update or delete or truncate on ledger
      for each statement execute function refuse_rewriting();

    -- A change to an order's money puts it here, and posting takes it out in the same transaction.
    -- What stays was recorded by the last release, which keeps selling while this one deploys.
    create table unposted_orders (order_id uuid primary key references orders);
    create function mark_unposted() returns trigger language plpgsql as $$
    begin
      insert into unposted_orders values ((to_jsonb(new) ->> tg_argv[0])::uuid) on conflict do nothing;
      return null;
    end $$;
    create trigger mark_unposted after update of status on orders for each row
      when (new.paid_at is not null and (old.status = 'pending' or new.status in ('completed', 'cancelled')))
      execute function mark_unposted('id');
    create trigger mark_unposted after insert or update of status on refunds
      for each row execute function mark_unposted('order_id');
  `.execute(db);
}
