import { type Kysely, sql } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    -- The box that the seller drew around the piece, and the photo that was cut from it.
    alter table hotspots
      add box jsonb,
      add picture_id uuid references photos on delete set null;
    create index on hotspots (picture_id);

    -- A box means nothing on another photo, or around another piece.
    create function forget_box() returns trigger language plpgsql as $$
    begin
      new.box := null;
      new.picture_id := null;
      return new;
    end $$;
    create trigger forget_box before update on hotspots for each row
      when (old.room_id <> new.room_id or old.product_id <> new.product_id)
      execute function forget_box();
  `.execute(db);
}
