import { type Kysely, sql } from 'kysely';

// offers.product_id stays, as an offer's first piece. The release before this one keeps serving
// while a deploy migrates, and knows of no other.
export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    create table offer_items (
      offer_id uuid not null references offers,
      product_id uuid not null references products,
      position integer not null,
      -- The offer's buyer, for as long as it is open.
      open_for uuid,
      primary key (offer_id, product_id)
    );

    create function open_for(offer offers) returns uuid language sql immutable as $$
      select case when offer.status in ('pending', 'counter_offered', 'accepted') then offer.buyer_id end
    $$;

    create function add_first_piece() returns trigger language plpgsql as $$
    begin
      insert into offer_items values (new.id, new.product_id, 0, open_for(new))
      on conflict (offer_id, product_id) do nothing;
      return null;
    end $$;
    create trigger add_first_piece after insert on offers
      for each row execute function add_first_piece();

    create function follow_offer() returns trigger language plpgsql as $$
    begin
      update offer_items set open_for = open_for(new) where offer_id = new.id;
      return null;
    end $$;
    create trigger follow_offer after update of status on offers for each row
      when (open_for(old) is distinct from open_for(new)) execute function follow_offer();

    -- After the triggers, which lock the table, so that no offer falls between the two.
    insert into offer_items select id, product_id, 0, open_for(offers) from offers;

    drop index one_open_offer_per_buyer_and_item;
    create unique index one_open_offer_per_buyer_and_item on offer_items (product_id, open_for)
      where open_for is not null;
    create index on offer_items (product_id);

    create function check_offer_item_home() returns trigger language plpgsql as $$
    begin
      perform require_piece_in(new.product_id, (select home_id from offers where id = new.offer_id));
      return null;
    end $$;
    create trigger in_one_home after insert on offer_items
      for each row execute function check_offer_item_home();

    -- Also keeps that release from selling the first piece alone at the price of them all.
    create function check_deal_is_whole() returns trigger language plpgsql as $$
    begin
      if exists (
        select product_id from offer_items where offer_id = new.offer_id
        except select product_id from order_items where order_id = new.id
      ) then
        raise check_violation using message = 'A deal covers every piece of its offer';
      end if;
      return null;
    end $$;
    create constraint trigger all_or_none after insert on orders initially deferred
      for each row when (new.offer_id is not null) execute function check_deal_is_whole();
  `.execute(db);
}
