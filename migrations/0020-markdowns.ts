import { type Kysely, sql } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    create table markdown_steps (
      home_id uuid not null references homes,
      at timestamptz not null,
      percent integer not null check (percent between 1 and 99),
      planned_at timestamptz not null,
      primary key (home_id, at)
    );
    create trigger announce_home after insert or delete on markdown_steps
      for each row execute function announce_home();
    alter table homes add shows_markdowns boolean not null default false;

    alter table products
      add floor_cents integer check (floor_cents > 0),
      -- What steps are taken from. Null while that is the asking price itself.
      add original_cents integer,
      -- What shoppers are told that it cost before.
      add was_cents integer,
      -- When its price was last settled, by hand or by a step. Only a later step concerns it.
      add priced_at timestamptz not null default 'epoch',
      -- The price on the tag that was last printed for it.
      add tagged_cents integer;

    -- As before, with the earlier price among the facts that pages patch, and the rest private.
    create or replace function announce_product() returns trigger language plpgsql as $$
    declare
      apart constant text[] := array[
        'asking_cents', 'retail_cents', 'was_cents', 'auto_accept_cents', 'auto_decline_cents',
        'floor_cents', 'original_cents', 'priced_at', 'tagged_cents'];
    begin
      if to_jsonb(old) - apart is distinct from to_jsonb(new) - apart then
        perform announce_in(old.home_id, who_sees(old));
        perform announce_in(new.home_id, who_sees(new));
      elsif (old.asking_cents, old.retail_cents, old.was_cents)
        is distinct from (new.asking_cents, new.retail_cents, new.was_cents) then
        perform announce_in(new.home_id, 'piece', new.id);
      else
        perform announce_in(new.home_id, 'staff');
      end if;
      return null;
    end $$;
  `.execute(db);
}
