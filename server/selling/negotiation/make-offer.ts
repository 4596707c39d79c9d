import { isListed, type LockedProduct, lockProduct } from '#server/catalog/lock-products.ts';
import { readSettings, refuseWhilePaused } from '#server/homes/settings.ts';
import { moveOffer } from '#server/offers/offers.ts';
import { fromNow, now } from '#server/platform/clock.ts';
import type { Tx } from '#server/platform/db/connect.ts';
import { notFound, Refusal } from '#server/platform/refusal.ts';
import type { Services } from '#server/platform/services.ts';
import { clearingHolds, makeWay, surveyHolds } from '#server/selling/holds.ts';
import { addToOfferHistory, recordOfferMove } from '#server/selling/move-offer.ts';
import {
  hasLapsed,
  OFFER_LIFETIME,
  offerProblem,
  openOfferStatuses,
  type OfferStatus,
} from '#shared/offer.ts';
import type { OfferInput } from '#shared/schemas/offer.ts';
import { strikeDeal } from './answer-offer.ts';
import { instantAnswer } from './instant-answer.ts';

export function makeOffer(
  services: Services,
  buyerId: string,
  { productId, priceCents, message = null }: OfferInput,
): Promise<{ id: string; status: OfferStatus }> {
  return clearingHolds(services, async (tx) => {
    const settings = await readSettings(tx);
    refuseWhilePaused(settings);
    const product = await lockProduct(tx, productId);
    checkOffer(product, priceCents);

    const holds = await surveyHolds(tx, [product], buyerId);
    makeWay(holds.lapsed);
    await refuseSecondOffer(tx, product, buyerId);

    let answer = await instantAnswer(tx, { settings, product, buyerId, priceCents });
    // A piece that someone else holds cannot be promised, so the offer waits as a fall-back.
    if (answer === 'autoAccept' && holds.refusal) answer = null;

    const offer = await tx
      .insertInto('offers')
      .values({
        productId,
        buyerId,
        status: 'pending',
        offeredCents: priceCents,
        originalAskingCents: product.askingCents,
        message,
        expiresAt: fromNow(OFFER_LIFETIME),
        createdAt: now(),
        updatedAt: now(),
      })
      .returningAll()
      .executeTakeFirstOrThrow();
    const made = { offer, product };

    // The seller is not asked about an offer that has its answer already.
    await (answer ? addToOfferHistory : recordOfferMove)(tx, made, 'make', message);
    if (answer === 'autoAccept') await strikeDeal(tx, made, answer);
    if (answer === 'autoDecline') await moveOffer(tx, made, answer, 'system');
    return tx
      .selectFrom('offers')
      .select(['id', 'status'])
      .where('id', '=', offer.id)
      .executeTakeFirstOrThrow();
  });
}

function checkOffer(product: LockedProduct, priceCents: number): void {
  if (!isListed(product)) throw notFound('Item')();
  if (product.availability === 'sold')
    throw new Refusal('CONFLICT', 'This item has already been sold.');
  const problem = offerProblem(priceCents, product.askingCents);
  if (problem) throw new Refusal('BAD_REQUEST', problem, 'invalidOffer');
}

async function refuseSecondOffer(tx: Tx, product: LockedProduct, buyerId: string): Promise<void> {
  const offer = await tx
    .selectFrom('offers')
    .selectAll()
    .where('productId', '=', product.id)
    .where('buyerId', '=', buyerId)
    .where('status', 'in', openOfferStatuses)
    .executeTakeFirst();
  if (!offer) return;
  if (!hasLapsed(offer, now())) {
    throw new Refusal(
      'CONFLICT',
      'You already have an open offer on this item. You will find it under My Offers.',
    );
  }
  await moveOffer(tx, { offer, product }, 'expire', 'system');
}
