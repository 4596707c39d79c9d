import { lockProducts } from '#server/catalog/lock-products.ts';
import { readSettings, refuseWhilePaused } from '#server/homes/settings.ts';
import { canOfferPickup } from '#server/homes/windows.ts';
import { lockOffer, refusalAt } from '#server/offers/offers.ts';
import type { Tx } from '#server/platform/db/connect.ts';
import { Refusal } from '#server/platform/refusal.ts';
import type { Services } from '#server/platform/services.ts';
import { isOpen } from '#server/selling/hold-expiry.ts';
import { claimProducts, clearingHolds, makeWay } from '#server/selling/holds.ts';
import { openOrder } from '#server/selling/open-order.ts';
import { formatAmount } from '#shared/money.ts';
import { MAX_ORDER_CENTS } from '#shared/order.ts';
import { refuseHoarding } from './hoarding.ts';

interface Checkout {
  orderId: string;
  totalCents: number;
}

/** Holds a cart at today's prices, replacing the buyer's earlier checkout. */
export function checkOutCart(
  services: Services,
  buyerId: string,
  productIds: string[],
): Promise<Checkout> {
  const holdMs = services.config.checkoutHoldMs;
  return clearingHolds(services, async (tx) => {
    // Two tabs of one buyer take turns, even when their carts share no piece.
    await tx.selectFrom('users').select('id').where('id', '=', buyerId).forNoKeyUpdate().execute();
    const earlier = await tx
      .selectFrom('orders')
      .select('id')
      .where('buyerId', '=', buyerId)
      .where('status', '=', 'pending')
      .where('offerId', 'is', null)
      .executeTakeFirst();
    await refuseUnlessPayable(tx, earlier?.id);

    const products = await lockProducts(tx, productIds);
    if (products.length < productIds.length)
      throw new Refusal('NOT_FOUND', 'This item is not on sale.');
    if (products.reduce((sum, { askingCents }) => sum + askingCents, 0) > MAX_ORDER_CENTS) {
      throw new Refusal(
        'BAD_REQUEST',
        `One payment can be at most ${formatAmount(MAX_ORDER_CENTS)}. Please check out in parts.`,
      );
    }
    await refuseHoarding(tx, products, buyerId, holdMs);
    await claimProducts(tx, products, buyerId);
    if (earlier) makeWay([{ orderId: earlier.id, reason: 'replaced' }]);

    const lines = products.map((product) => ({ product, priceCents: product.askingCents }));
    return openOrder(tx, { buyerId, lines, holdMs });
  });
}

/** A deal has had its order since it was struck. It gets a new one only if the price has dropped. */
export function checkOutDeal(
  services: Services,
  buyerId: string,
  offerId: string,
): Promise<Checkout> {
  return clearingHolds(services, async (tx) => {
    const { offer, product } = await lockOffer(tx, offerId, buyerId);
    if (offer.status !== 'accepted') throw refusalAt(offer.status);
    const order = await tx
      .selectFrom('orders')
      .selectAll()
      .where('offerId', '=', offerId)
      .where('status', '=', 'pending')
      .executeTakeFirstOrThrow();

    await refuseUnlessPayable(tx, order.id);
    if (!isOpen(order)) makeWay([{ orderId: order.id, reason: 'expired' }]);
    if (order.totalCents > product.askingCents)
      makeWay([{ orderId: order.id, reason: 'repriced' }]);
    return { orderId: order.id, totalCents: order.totalCents };
  });
}

async function refuseUnlessPayable(tx: Tx, ownOrderId: string | undefined): Promise<void> {
  refuseWhilePaused(await readSettings(tx));
  if (!(await canOfferPickup(tx, ownOrderId))) {
    throw new Refusal(
      'PRECONDITION_FAILED',
      'There is no pickup window on offer right now, so checkout cannot begin. Please check back soon.',
      'windowUnavailable',
    );
  }
}
