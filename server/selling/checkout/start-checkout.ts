import type { Buyer } from '#server/accounts/actor.ts';
import { lockMailbox, refuseBlocked } from '#server/accounts/mailboxes.ts';
import { homeOfAll, lockProducts } from '#server/catalog/lock-products.ts';
import { findSellingHome } from '#server/homes/terms.ts';
import { type Booker, pickupsOnOffer } from '#server/homes/windows-on-offer.ts';
import { lockOffer, offerRefusal } from '#server/offers/offers.ts';
import {
  findCartOrders,
  findDealOrder,
  isOpen,
  type OpenedOrder,
  openOrder,
} from '#server/orders/orders.ts';
import type { Tx } from '#server/platform/db/connect.ts';
import { Refusal } from '#server/platform/refusal.ts';
import type { Services } from '#server/platform/services.ts';
import { clearingHolds, insistOnFree, makeWay } from '#server/selling/holds.ts';
import { subtotalCents } from '#shared/order.ts';
import { askingTotal, priceOrder } from '#shared/pricing.ts';
import { refuseHoarding } from './hoarding.ts';
import { insistOnOnePayment } from './one-payment.ts';

/** Holds a cart at today's prices, replacing the buyer's earlier checkout in that home. */
export function checkOutCart(
  services: Services,
  buyer: Buyer,
  productIds: string[],
): Promise<OpenedOrder> {
  const holdMs = services.config.checkoutHoldMs;
  return clearingHolds(services, async (tx) => {
    // Two tabs of one buyer take turns, even when their carts share no piece.
    const mailbox = await lockMailbox(tx, buyer.id);
    refuseBlocked(mailbox);
    const products = await lockProducts(tx, productIds);
    if (products.length < productIds.length)
      throw new Refusal('NOT_FOUND', 'This item is not on sale.');
    const homeId = homeOfAll(products);
    const priced = priceOrder(await findSellingHome(tx, homeId), products);
    const earlier = (await findCartOrders(tx, buyer)).find((order) => order.homeId === homeId);
    await insistOnPickup(tx, { homeId, orderId: earlier?.id, buyerId: buyer.id });

    insistOnOnePayment(priced, 'Please check out in parts.');
    await refuseHoarding(tx, mailbox, products, holdMs);
    await insistOnFree(tx, products, buyer.id);
    if (earlier) makeWay([{ orderId: earlier.id, reason: 'replaced' }]);

    return openOrder(tx, { homeId, buyerId: buyer.id, priced, holdMs });
  });
}

/** A deal has had its order since it was struck. It gets a new one only if the price has dropped. */
export function checkOutDeal(
  services: Services,
  buyer: Buyer,
  offerId: string,
): Promise<OpenedOrder> {
  return clearingHolds(services, async (tx) => {
    const { offer, pieces } = await lockOffer(tx, buyer, offerId);
    if (offer.status !== 'accepted') throw offerRefusal(offer.status);
    const order = await findDealOrder(tx, buyer, offerId);

    await findSellingHome(tx, order.homeId);
    await insistOnPickup(tx, { homeId: order.homeId, orderId: order.id, buyerId: buyer.id });
    if (!isOpen(order)) makeWay([{ orderId: order.id, reason: 'expired' }]);
    if (askingTotal(pieces) < subtotalCents(order))
      makeWay([{ orderId: order.id, reason: 'repriced' }]);
    return { orderId: order.id, totalCents: order.totalCents, taxCents: order.taxCents };
  });
}

async function insistOnPickup(tx: Tx, booker: Booker): Promise<void> {
  if (!(await pickupsOnOffer(tx, booker).executeTakeFirst())) {
    throw new Refusal(
      'PRECONDITION_FAILED',
      'There is no pickup window on offer right now, so checkout cannot begin. Please check back soon.',
      'windowUnavailable',
    );
  }
}
