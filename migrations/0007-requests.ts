import { type Kysely, sql } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    -- What each request with an id was answered, so that a retry gets the same answer.
    create table requests (
      id uuid not null,
      -- A user's id, or 'anyone' where no sign-in is needed.
      asker text not null,
      action text not null,
      input_hash text not null,
      -- Null only inside the transaction that is doing the work.
      result text,
      created_at timestamptz not null,
      primary key (id, asker, action)
    );
    create index on requests (created_at);
  `.execute(db);
}
