import { type Kysely, sql } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    -- A conversation is about an order or began on a room's page, and outlives that room.
    create table conversations (
      id uuid primary key default gen_random_uuid(),
      buyer_id uuid not null references users,
      order_id uuid unique references orders,
      room_id uuid references photos on delete set null,
      subject text not null,
      unread_by_buyer boolean not null default false,
      unread_by_seller boolean not null default false,
      last_message_at timestamptz not null,
      unique (buyer_id, room_id)
    );
    create index on conversations (unread_by_seller, last_message_at);

    create table messages (
      id integer generated always as identity primary key,
      conversation_id uuid not null references conversations,
      sender_id uuid not null references users,
      from_seller boolean not null,
      body text not null,
      created_at timestamptz not null
    );
    create index on messages (conversation_id, id);

    create type lead_role as enum ('realtor-agent', 'home-seller', 'shopper', 'stager', 'other');
    create table leads (
      id uuid primary key default gen_random_uuid(),
      first_name text not null,
      last_name text not null,
      email text not null,
      zip text not null,
      role lead_role not null,
      source text not null,
      is_new boolean not null default true,
      created_at timestamptz not null
    );
    create index on leads (created_at);
    create index on leads (is_new) where is_new;

    -- People to tell when sales resume, and the items that they asked about.
    create table waitlist (
      user_id uuid not null references users on delete cascade,
      product_id uuid references products on delete set null
    );
    create index on waitlist (user_id);
  `.execute(db);
}
