import { randomUUID } from 'node:crypto';
import type { LockedProduct } from '#server/catalog/lock-products.ts';
import { now } from '#server/platform/clock.ts';
import type { Tx } from '#server/platform/db/connect.ts';

export interface NewOrder {
  buyerId: string;
  offerId?: string;
  lines: { product: LockedProduct; priceCents: number }[];
  holdMs: number;
}

/** Makes a pending order and holds its items. Its total never changes afterwards. */
export async function openOrder(
  tx: Tx,
  { buyerId, offerId, lines, holdMs }: NewOrder,
): Promise<{ orderId: string; totalCents: number }> {
  const totalCents = lines.reduce((sum, { priceCents }) => sum + priceCents, 0);
  const createdAt = now();
  const holdExpiresAt = new Date(createdAt.getTime() + holdMs);
  const orderId = randomUUID();
  const items = lines.map(
    ({ product: { id, title, retailCents, photoId }, priceCents }, position) => ({
      orderId,
      productId: id,
      position,
      title,
      priceCents,
      retailCents,
      photoId,
    }),
  );

  await tx
    .with('newOrder', (db) =>
      db.insertInto('orders').values({
        id: orderId,
        buyerId,
        offerId,
        status: 'pending',
        totalCents,
        holdExpiresAt,
        createdAt,
        updatedAt: createdAt,
      }),
    )
    .with('newItems', (db) => db.insertInto('orderItems').values(items))
    .insertInto('claims')
    .values(items.map(({ productId }) => ({ productId, kind: 'hold', orderId, createdAt })))
    .execute();
  return { orderId, totalCents };
}
