import { type Kysely, sql } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    -- No time has a default: every time comes from the application's one clock.

    create type installation_kind as enum ('demo', 'production');
    create table installation (
      only_row boolean primary key default true check (only_row),
      kind installation_kind not null,
      demo_loaded_at timestamptz
    );

    create type user_role as enum ('customer', 'admin');
    create table users (
      id uuid primary key default gen_random_uuid(),
      email text not null unique,
      password_hash text not null,
      full_name text,
      role user_role not null default 'customer',
      verified_at timestamptz,
      wants_sales_news boolean not null default true,
      opt_out_token uuid not null unique default gen_random_uuid(),
      created_at timestamptz not null,
      check (role = 'customer' or verified_at is not null)
    );
    create index on users (role) where role = 'admin';

    create table sessions (
      token_hash text primary key,
      user_id uuid not null references users on delete cascade,
      expires_at timestamptz not null
    );
    create index on sessions (user_id);

    -- A verification link carries the password and name of the sign-up that asked for it.
    create type link_purpose as enum ('verify', 'recovery');
    create table email_links (
      token_hash text primary key,
      user_id uuid not null references users on delete cascade,
      purpose link_purpose not null,
      password_hash text,
      full_name text,
      browser_hash text,
      expires_at timestamptz not null
    );
    create index on email_links (user_id);

    -- Unlogged, so that counting an attempt never waits for the disk. A crash only forgets the counts.
    create unlogged table rate_limits (
      key text primary key,
      attempts integer not null,
      resets_at timestamptz not null
    );
  `.execute(db);
}
