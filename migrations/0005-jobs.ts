import { type Kysely, sql } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    create type job_kind as enum ('sendMail', 'endHold', 'checkWithStripe', 'sendRefund');
    -- The outbox. A job's row goes when it succeeds.
    create table jobs (
      id uuid primary key default gen_random_uuid(),
      position bigint generated always as identity,
      kind job_kind not null,
      payload json not null,
      -- Set where a second copy of a waiting job would add nothing.
      unique_key text unique,
      run_at timestamptz not null,
      attempts integer not null default 0,
      last_error text,
      gave_up_at timestamptz,
      created_at timestamptz not null
    );
    create index on jobs (kind, run_at, position) where gave_up_at is null;
  `.execute(db);
}
