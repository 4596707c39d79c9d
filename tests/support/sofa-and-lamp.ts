import { testCards } from '#server/demo/stand-ins/stripe/test-cards.ts';
import type { Market } from './market.ts';

/** Maya has paid $450 for two pieces. */
export async function sellSofaAndLamp(market: Market, card = testCards.good) {
  const sofa = await market.listProduct({ askingCents: 400_00 });
  const lamp = await market.listProduct({ title: 'Brass Lamp', askingCents: 50_00 });
  const maya = await market.signUp('Maya');
  const { orderId } = await maya.checkout.start({ productIds: [sofa.id, lamp.id] });
  const { paymentIntentId, pickupCode } = await market.pay(maya, orderId, { card });
  await market.settle();
  const refundsAtStripe = async () => (await market.standIns.ledger())[0]!.refunds;
  return {
    sofa,
    lamp,
    maya,
    orderId,
    paymentIntentId,
    code: pickupCode!,
    refundsAtStripe,
    orders: market.seller.admin.orders,
  };
}
