import { type Kysely, sql } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    alter type order_move add value 'collect';
    alter type order_move add value 'refundRest';

    -- A completed order left with every piece that had not been refunded by then.
    alter table order_items add collected_at timestamptz;
    update order_items set collected_at = orders.handed_over_at
    from orders
    where orders.id = order_id and not exists (
      select from refunds where refunds.id = refund_id and refunds.created_at <= orders.handed_over_at);
  `.execute(db);
}
