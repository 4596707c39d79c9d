import { type Buyer, system } from '#server/accounts/actor.ts';
import { isListed, type LockedProduct, lockProduct } from '#server/catalog/lock-products.ts';
import { readSettings, refuseWhilePaused } from '#server/homes/settings.ts';
import { addOffer, openOffersOn } from '#server/offers/offers.ts';
import { now } from '#server/platform/clock.ts';
import type { Tx } from '#server/platform/db/connect.ts';
import { notFound, Refusal } from '#server/platform/refusal.ts';
import type { Services } from '#server/platform/services.ts';
import { clearingHolds, makeWay, surveyHolds } from '#server/selling/holds.ts';
import { moveOffer, tellOfMove } from '#server/selling/move-offer.ts';
import { hasLapsed, offerProblem, type OfferStatus, offerTransitions } from '#shared/offer.ts';
import type { OfferInput } from '#shared/schemas/offer.ts';
import { strikeDeal } from './answer-offer.ts';
import { instantAnswer } from './instant-answer.ts';

export function makeOffer(
  services: Services,
  buyer: Buyer,
  { productId, priceCents, message = null }: OfferInput,
): Promise<{ id: string; status: OfferStatus }> {
  return clearingHolds(services, async (tx) => {
    const settings = await readSettings(tx);
    refuseWhilePaused(settings);
    const product = await lockProduct(tx, productId);
    checkOffer(product, priceCents);

    const holds = await surveyHolds(tx, [product], buyer.id);
    makeWay(holds.lapsed);
    await refuseSecondOffer(tx, buyer, product);

    let answer = await instantAnswer(tx, buyer, { settings, product, priceCents });
    // A piece that someone else holds cannot be promised, so the offer waits as a fall-back.
    if (answer === 'autoAccept' && holds.refusal) answer = null;

    const made = await addOffer(tx, buyer, product, { priceCents, message });
    if (answer === 'autoAccept') await strikeDeal(tx, system, made, answer);
    else if (answer) await moveOffer(tx, system, made, answer);
    else await tellOfMove(tx, made, 'make', message);
    return { id: made.offer.id, status: answer ? offerTransitions[answer].to : made.offer.status };
  });
}

function checkOffer(product: LockedProduct, priceCents: number): void {
  if (!isListed(product)) throw notFound('Item')();
  if (product.availability === 'sold')
    throw new Refusal('CONFLICT', 'This item has already been sold.');
  const problem = offerProblem(priceCents, product.askingCents);
  if (problem) throw new Refusal('BAD_REQUEST', problem, 'invalidOffer');
}

async function refuseSecondOffer(tx: Tx, buyer: Buyer, product: LockedProduct): Promise<void> {
  const [earlier] = await openOffersOn(tx, buyer, [product]);
  if (!earlier) return;
  if (!hasLapsed(earlier.offer, now())) {
    throw new Refusal(
      'CONFLICT',
      'You already have an open offer on this item. You will find it under My Offers.',
    );
  }
  await moveOffer(tx, system, earlier, 'expire');
}
