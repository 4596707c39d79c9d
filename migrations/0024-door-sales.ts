import { type Kysely, sql } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    -- An order with no buyer was sold at the door. Its payment names who took the money.
    alter table orders
      alter buyer_id drop not null,
      -- What a buyer at the door asked to be called.
      add buyer_name text,
      drop constraint orders_check,
      add constraint a_sale_is_paid check (status in ('pending', 'cancelled')
        or (paid_at is not null and (payment_intent_id is not null or buyer_id is null))),
      add constraint a_door_sale_is_not_online
        check (buyer_id is not null or (payment_intent_id is null and offer_id is null));
    alter type order_move add value 'payInPerson';

    -- Apart from its order, so that nothing that reads an order can show it.
    create table receipt_addresses (
      order_id uuid primary key references orders,
      email text not null
    );

    -- It was never listed, and is here only because an order names it.
    alter table products
      add is_odds_and_ends boolean not null default false,
      add constraint odds_and_ends_are_never_listed check (not is_odds_and_ends or archived_at is not null),
      drop constraint products_asking_cents_check,
      add constraint products_asking_cents_check
        check (asking_cents between (case when is_odds_and_ends then 1 else 100 end) and 10000000);

    create or replace function announce_to_buyer() returns trigger language plpgsql as $$
    begin
      perform pg_notify('live', coalesce('buyer:' || new.buyer_id, 'seller'));
      return null;
    end $$;
  `.execute(db);
}
