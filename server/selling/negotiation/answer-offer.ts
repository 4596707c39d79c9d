import { checkMove, type LockedOffer, lockOffer, moveOffer } from '#server/offers/offers.ts';
import type { Tx } from '#server/platform/db/connect.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { claimProducts } from '#server/selling/holds.ts';
import { openOrder } from '#server/selling/open-order.ts';
import { formatPrice } from '#shared/money.ts';
import {
  counterProblem,
  DEAL_HOLD,
  dealCents,
  INSTANT_DEAL_HOLD,
  offerTransitions,
} from '#shared/offer.ts';
import type { OfferAnswer } from '#shared/schemas/offer.ts';

interface Deal {
  orderId: string;
  totalCents: number;
}

export async function acceptOffer(tx: Tx, { offerId, message }: OfferAnswer): Promise<Deal> {
  return strikeDeal(tx, await lockOffer(tx, offerId), 'accept', message ?? 'Offer accepted!');
}

export async function rejectOffer(tx: Tx, { offerId, message }: OfferAnswer): Promise<void> {
  await moveOffer(tx, await lockOffer(tx, offerId), 'reject', 'seller', {
    message: message ?? 'Offer declined.',
  });
}

export async function counterOffer(
  tx: Tx,
  { offerId, message, priceCents }: OfferAnswer & { priceCents: number },
): Promise<void> {
  const locked = await lockOffer(tx, offerId);
  checkMove(locked.offer, 'counter', 'seller');
  const problem = counterProblem(priceCents, locked.product.askingCents);
  if (problem) throw new Refusal('BAD_REQUEST', problem, 'invalidOffer');

  await moveOffer(tx, locked, 'counter', 'seller', {
    counterCents: priceCents,
    message: message ?? `Counter offer: ${formatPrice(priceCents)}`,
  });
}

export async function acceptCounter(tx: Tx, buyerId: string, offerId: string): Promise<Deal> {
  return strikeDeal(tx, await lockOffer(tx, offerId, buyerId), 'acceptCounter');
}

export async function rejectCounter(
  tx: Tx,
  buyerId: string,
  { offerId, message }: OfferAnswer,
): Promise<void> {
  await moveOffer(tx, await lockOffer(tx, offerId, buyerId), 'rejectCounter', 'buyer', { message });
}

/** Accepts, holds the piece and makes the order. Call it inside `clearingHolds`. */
export async function strikeDeal(
  tx: Tx,
  locked: LockedOffer,
  action: 'accept' | 'acceptCounter' | 'autoAccept',
  message?: string,
): Promise<Deal> {
  const { offer, product } = locked;
  const actor = offerTransitions[action].by;
  checkMove(offer, action, actor);
  await claimProducts(tx, [product], offer.buyerId);

  await moveOffer(tx, locked, action, actor, { message });
  return openOrder(tx, {
    buyerId: offer.buyerId,
    offerId: offer.id,
    lines: [{ product, priceCents: dealCents(offer, product.askingCents) }],
    holdMs: action === 'autoAccept' ? INSTANT_DEAL_HOLD : DEAL_HOLD,
  });
}
