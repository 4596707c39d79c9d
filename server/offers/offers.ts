import type { Selectable } from 'kysely';
import { type LockedProduct, lockProduct } from '#server/catalog/lock-products.ts';
import { fromNow, now } from '#server/platform/clock.ts';
import type { Tx } from '#server/platform/db/connect.ts';
import type { Offers } from '#server/platform/db/types.ts';
import { notFound, Refusal } from '#server/platform/refusal.ts';
import { addToOfferHistory, recordOfferMove } from '#server/selling/move-offer.ts';
import {
  hasLapsed,
  negotiatingStatuses,
  OFFER_LIFETIME,
  type OfferAction,
  type OfferStatus,
  offerTransitions,
} from '#shared/offer.ts';
import { type Actor, allows } from '#shared/transition.ts';

export type Offer = Selectable<Offers>;

/** An offer changes only under the lock of its product. */
export interface LockedOffer {
  offer: Offer;
  product: LockedProduct;
}

interface Note {
  message?: string | null;
  counterCents?: number;
  /** It goes into the history, and nobody gets an e-mail. */
  isQuiet?: boolean;
}

/** A buyer finds only their own offers. */
export async function lockOffer(tx: Tx, offerId: string, buyerId?: string): Promise<LockedOffer> {
  const any = tx.selectFrom('offers').selectAll().where('id', '=', offerId);
  const visible = buyerId ? any.where('buyerId', '=', buyerId) : any;
  const { productId } = await visible.executeTakeFirstOrThrow(notFound('Offer'));
  const product = await lockProduct(tx, productId);
  return { offer: await visible.executeTakeFirstOrThrow(), product };
}

/** The only way in which an offer's status changes. */
export async function moveOffer(
  tx: Tx,
  { offer, product }: LockedOffer,
  action: OfferAction,
  actor: Actor,
  { message = null, counterCents, isQuiet }: Note = {},
): Promise<Offer> {
  checkMove(offer, action, actor);
  const moved = await tx
    .updateTable('offers')
    .set({
      status: offerTransitions[action].to,
      counterCents,
      updatedAt: now(),
      ...(actor === 'seller' && { sellerResponse: message }),
      ...(action === 'counter' && { expiresAt: fromNow(OFFER_LIFETIME) }),
      ...(action === 'autoAccept' && { acceptedInstantly: true }),
    })
    .where('id', '=', offer.id)
    .returningAll()
    .executeTakeFirstOrThrow();
  await (isQuiet ? addToOfferHistory : recordOfferMove)(
    tx,
    { offer: moved, product },
    action,
    message,
  );
  return moved;
}

/** Ends every negotiation on products that can no longer be bought. Their purchaser needs no telling. */
export async function closeNegotiations(
  tx: Tx,
  products: LockedProduct[],
  action: 'cancel' | 'loseToSale',
  purchaserId?: string,
): Promise<void> {
  const offers = await tx
    .selectFrom('offers')
    .selectAll()
    .where(
      'productId',
      'in',
      products.map(({ id }) => id),
    )
    .where('status', 'in', negotiatingStatuses)
    .execute();

  for (const product of products) {
    for (const offer of offers.filter(({ productId }) => productId === product.id)) {
      const move = hasLapsed(offer, now()) ? 'expire' : action;
      await moveOffer(tx, { offer, product }, move, offerTransitions[move].by, {
        isQuiet: offer.buyerId === purchaserId,
      });
    }
  }
}

export function checkMove(offer: Offer, action: OfferAction, actor: Actor): void {
  // Nobody can act on an offer whose time has run out, even before the timer notices.
  const status = action !== 'expire' && hasLapsed(offer, now()) ? 'expired' : offer.status;
  if (!allows<OfferStatus>(offerTransitions[action], status, actor)) throw refusalAt(status);
}

export function refusalAt(status: OfferStatus): Refusal {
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
