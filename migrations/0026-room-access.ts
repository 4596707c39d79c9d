import { type Kysely, sql } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    create type stairs as enum ('none', 'steps', 'straight', 'turning', 'elevator');

    -- The way from a room to the street. Floor 0 is the basement, and 1 the ground floor.
    alter table rooms
      add floor integer check (floor >= 0),
      add stairs stairs,
      add door_inches double precision check (door_inches > 0);
  `.execute(db);
}
