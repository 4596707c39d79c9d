import { type Kysely, sql } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    -- An account that was opened with a code has no password.
    alter table users alter password_hash drop not null;
    alter table sessions add is_by_code boolean not null default false;

    -- By address, since the account may not exist yet.
    create table sign_in_codes (
      email text not null,
      browser_hash text not null,
      code_hash text not null,
      expires_at timestamptz not null,
      primary key (email, browser_hash)
    );

    create table wrong_guesses (
      id uuid primary key default gen_random_uuid(),
      email text not null,
      guessed_at timestamptz not null
    );
    create index on wrong_guesses (email);
  `.execute(db);
}
