import { type RawBuilder, type Selectable, sql } from 'kysely';
import { type Actor, type Buyer, isInHomeOf } from '#server/accounts/actor.ts';
import { type LockedProduct, lockProduct } from '#server/catalog/lock-products.ts';
import { fromNow, now } from '#server/platform/clock.ts';
import type { Tx } from '#server/platform/db/connect.ts';
import type { OfferMove, Offers } from '#server/platform/db/types.ts';
import { notFound, Refusal } from '#server/platform/refusal.ts';
import {
  dealCents,
  hasLapsed,
  OFFER_LIFETIME,
  type OfferAction,
  type OfferStatus,
  offerTransitions,
  openOfferStatuses,
} from '#shared/offer.ts';
import { allows } from '#shared/transition.ts';

export type Offer = Selectable<Offers>;

/** An offer changes only under the lock of its product. */
export interface LockedOffer {
  offer: Offer;
  product: LockedProduct;
}

/** Whoever asked for a move. Only their side is checked against the table. */
export type Mover = Pick<Actor, 'side'>;

export interface MoveDetails {
  message?: string | null;
  counterCents?: number;
}

/** A condition on `offers`: a buyer finds only their own, and staff those of their homes. */
export function isOfferOf(actor: Actor): RawBuilder<boolean> {
  return actor.side === 'buyer'
    ? sql`offers.buyer_id = ${actor.id}`
    : isInHomeOf(actor, 'offers.homeId');
}

export async function lockOffer(tx: Tx, actor: Actor, offerId: string): Promise<LockedOffer> {
  const offer = tx
    .selectFrom('offers')
    .selectAll()
    .where('id', '=', offerId)
    .where(isOfferOf(actor));
  const { productId } = await offer.executeTakeFirstOrThrow(notFound('Offer'));
  const product = await lockProduct(tx, productId);
  // Read again, since it may have moved while we waited for the lock.
  return { offer: await offer.executeTakeFirstOrThrow(), product };
}

/** The offers on these products that are being negotiated, or are agreed and not yet paid. */
export async function openOffersOn(
  tx: Tx,
  actor: Actor,
  products: LockedProduct[],
): Promise<LockedOffer[]> {
  const offers = await tx
    .selectFrom('offers')
    .selectAll()
    .where(
      'productId',
      'in',
      products.map(({ id }) => id),
    )
    .where('status', 'in', openOfferStatuses)
    .where(isOfferOf(actor))
    .execute();
  return products.flatMap((product) =>
    offers.filter(({ productId }) => productId === product.id).map((offer) => ({ offer, product })),
  );
}

export async function addOffer(
  tx: Tx,
  buyer: Buyer,
  product: LockedProduct,
  { priceCents, message }: { priceCents: number; message: string | null },
): Promise<LockedOffer> {
  const offer = await tx
    .insertInto('offers')
    .values({
      productId: product.id,
      homeId: product.homeId,
      buyerId: buyer.id,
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
  await addToHistory(tx, { offer, product }, 'make', message);
  return { offer, product };
}

/** The only way in which an offer's status changes. Returns the offer as it then stands. */
export async function recordMove(
  tx: Tx,
  mover: Mover,
  { offer: before, product }: LockedOffer,
  action: OfferAction,
  { message = null, counterCents }: MoveDetails = {},
): Promise<LockedOffer> {
  checkMove(mover, before, action);
  const offer = await tx
    .updateTable('offers')
    .set({
      status: offerTransitions[action].to,
      counterCents,
      updatedAt: now(),
      ...(mover.side === 'seller' && { sellerResponse: message }),
      ...(action === 'counter' && { expiresAt: fromNow(OFFER_LIFETIME) }),
      ...(action === 'autoAccept' && { acceptedInstantly: true }),
    })
    .where('id', '=', before.id)
    .returningAll()
    .executeTakeFirstOrThrow();
  await addToHistory(tx, { offer, product }, action, message);
  return { offer, product };
}

export function checkMove({ side }: Mover, offer: Offer, action: OfferAction): void {
  // Nobody can act on an offer whose time has run out, even before the timer notices.
  const status = action !== 'expire' && hasLapsed(offer, now()) ? 'expired' : offer.status;
  if (!allows<OfferStatus>(offerTransitions[action], status, side)) throw offerRefusal(status);
}

export function offerRefusal(status: OfferStatus): Refusal {
  return new Refusal(
    'CONFLICT',
    standings[status],
    status === 'completed' ? 'alreadyPaid' : undefined,
  );
}

const standings: Record<OfferStatus, string> = {
  pending: 'This offer is still waiting for the seller’s answer.',
  counter_offered: 'This offer has been countered, and is waiting for the buyer’s answer.',
  accepted: 'This offer has already been accepted.',
  completed: 'This offer has already been paid for, so the sale stands.',
  rejected: 'This offer has already been rejected.',
  withdrawn: 'This offer has already been withdrawn.',
  cancelled: 'This offer has already been cancelled.',
  expired: 'This offer has expired.',
};

async function addToHistory(
  tx: Tx,
  { offer, product }: LockedOffer,
  action: OfferMove,
  message: string | null,
): Promise<void> {
  const priceCents = dealCents(offer, product.askingCents);
  await tx
    .insertInto('offerEvents')
    .values({ offerId: offer.id, action, priceCents, message, createdAt: now() })
    .execute();
}
