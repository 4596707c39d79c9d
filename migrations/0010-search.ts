import { type Kysely, sql } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    create extension if not exists unaccent;
    create extension if not exists pg_trgm;

    -- Without accents, capitals or apostrophes. Immutable, so that a query works it out once for what was typed.
    create function search_text(written text) returns text language sql immutable parallel safe
      return replace(lower(unaccent('unaccent', replace(coalesce(written, ''), '×', 'x'))), '''', '');

    -- Punctuation goes first, or "oak/cane" would be read as the name of a file.
    create function search_stems(written text) returns tsvector language sql immutable parallel safe
      return to_tsvector('english', regexp_replace(search_text(written), '[[:punct:]]', ' ', 'g'));

    -- Worked out when a product is written, since doing it for every search is slow in a large shop.
    create table product_words (
      product_id uuid primary key references products on delete cascade,
      title text not null,
      sku text not null,
      full_text text not null,
      title_stems tsvector not null,
      stems tsvector not null
    );

    create function note_product_words() returns trigger language plpgsql as $$
    begin
      delete from product_words where product_id = new.id;
      insert into product_words values (
        new.id,
        search_text(new.title),
        search_text(new.sku),
        search_text(concat_ws(' ', new.title, replace(new.title, '-', ''), new.description)),
        search_stems(new.title),
        search_stems(concat_ws(' ', new.title, new.description))
      );
      return null;
    end $$;

    create trigger note_words after insert or update of title, description, sku on products
      for each row execute function note_product_words();
    update products set title = title;
  `.execute(db);
}
