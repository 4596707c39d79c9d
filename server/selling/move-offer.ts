import { system } from '#server/accounts/actor.ts';
import type { LockedProduct } from '#server/catalog/lock-products.ts';
import { findHome } from '#server/homes/homes.ts';
import {
  type LockedOffer,
  type MoveDetails,
  type Mover,
  openOffersOn,
  recordMove,
} from '#server/offers/offers.ts';
import { now } from '#server/platform/clock.ts';
import type { Tx } from '#server/platform/db/connect.ts';
import type { OfferMove } from '#server/platform/db/types.ts';
import { queueMail } from '#server/platform/mail/queue-mail.ts';
import { dealCents, hasLapsed, type OfferAction } from '#shared/offer.ts';
import { displayName } from '#shared/people.ts';
import { taxRateOn } from '#shared/pricing.ts';
import { offerMail } from './letters/offer-letters.ts';

/** Moves an offer, and tells the side that did not make the move. */
export async function moveOffer(
  tx: Tx,
  mover: Mover,
  locked: LockedOffer,
  action: OfferAction,
  details: MoveDetails = {},
): Promise<LockedOffer> {
  const moved = await recordMove(tx, mover, locked, action, details);
  await tellOfMove(tx, moved, action, details.message ?? null);
  return moved;
}

/** Ends every negotiation on products that have been sold. Their purchaser needs no telling. */
export async function closeNegotiations(
  tx: Tx,
  products: LockedProduct[],
  purchaserId?: string,
): Promise<void> {
  for (const locked of await openOffersOn(tx, system, products)) {
    const { offer } = locked;
    const move = offer.buyerId === purchaserId ? recordMove : moveOffer;
    await move(tx, system, locked, hasLapsed(offer, now()) ? 'expire' : 'loseToSale');
  }
}

/** For an offer that ends because of something else the seller did. One out of time just expires. */
export async function cancelNegotiation(
  tx: Tx,
  locked: LockedOffer,
  message?: string,
): Promise<void> {
  await (hasLapsed(locked.offer, now())
    ? moveOffer(tx, system, locked, 'expire')
    : moveOffer(tx, { side: 'seller' }, locked, 'cancel', { message }));
}

export async function tellOfMove(
  tx: Tx,
  { offer, product }: LockedOffer,
  move: OfferMove,
  message: string | null,
): Promise<void> {
  const buyer = await tx
    .selectFrom('users')
    .select(['id', 'fullName'])
    .where('id', '=', offer.buyerId)
    .executeTakeFirstOrThrow();
  const home = await findHome(tx, system, offer.homeId);
  const mail = offerMail(move, {
    homeId: offer.homeId,
    buyerId: buyer.id,
    buyerName: displayName(buyer),
    title: product.title,
    askingCents: product.askingCents,
    offeredCents: offer.offeredCents,
    priceCents: dealCents(offer, product.askingCents),
    isTaxed: taxRateOn(product, home) > 0,
    message,
    buyerNote: offer.message,
  });
  await queueMail(tx, ...mail);
}
