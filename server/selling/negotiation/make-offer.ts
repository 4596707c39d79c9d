import { type Buyer, system } from '#server/accounts/actor.ts';
import { lockMailbox, type Mailbox, refuseBlocked } from '#server/accounts/mailboxes.ts';
import { isListed, type LockedProduct, lockProduct } from '#server/catalog/lock-products.ts';
import { findSellingHome } from '#server/homes/terms.ts';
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
    const mailbox = await lockMailbox(tx, buyer.id);
    refuseBlocked(mailbox);
    const product = await lockProduct(tx, productId);
    const home = await findSellingHome(tx, product.homeId);
    checkOffer(product, priceCents);

    const holds = await surveyHolds(tx, [product], buyer.id);
    makeWay(holds.lapsed);
    await refuseSecondOffer(tx, buyer, mailbox, product);

    let answer = await instantAnswer(tx, mailbox, { home, product, priceCents });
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

async function refuseSecondOffer(
  tx: Tx,
  buyer: Buyer,
  { accountIds }: Mailbox,
  product: LockedProduct,
): Promise<void> {
  for (const earlier of await openOffersOn(tx, system, [product])) {
    const { offer } = earlier;
    if (!accountIds.includes(offer.buyerId)) continue;
    if (!hasLapsed(offer, now())) {
      const where = offer.buyerId === buyer.id ? '' : ' in your other account';
      throw new Refusal(
        'CONFLICT',
        `You already have an open offer on this item. You will find it under My Offers${where}.`,
      );
    }
    await moveOffer(tx, system, earlier, 'expire');
  }
}
