import type { Selectable } from 'kysely';
import { now } from '#server/platform/clock.ts';
import type { Tx } from '#server/platform/db/connect.ts';
import type { OfferMove, Offers, Products } from '#server/platform/db/types.ts';
import { queueMail } from '#server/platform/mail/queue-mail.ts';
import { dealCents } from '#shared/offer.ts';
import { displayName } from '#shared/people.ts';
import { offerMail } from './letters/offer-letters.ts';

interface Moved {
  offer: Selectable<Offers>;
  product: Selectable<Products>;
}

/** Adds a move to the offer's history, and tells the other side. */
export async function recordOfferMove(
  tx: Tx,
  moved: Moved,
  move: OfferMove,
  message: string | null,
): Promise<void> {
  await addToOfferHistory(tx, moved, move, message);

  const { offer, product } = moved;
  const buyer = await tx
    .selectFrom('users')
    .select(['id', 'fullName'])
    .where('id', '=', offer.buyerId)
    .executeTakeFirstOrThrow();
  const mail = offerMail(move, {
    buyerId: buyer.id,
    buyerName: displayName(buyer),
    title: product.title,
    askingCents: product.askingCents,
    offeredCents: offer.offeredCents,
    priceCents: dealCents(offer, product.askingCents),
    message,
  });
  await queueMail(tx, ...mail);
}

export async function addToOfferHistory(
  tx: Tx,
  { offer, product }: Moved,
  action: OfferMove,
  message: string | null,
): Promise<void> {
  const priceCents = dealCents(offer, product.askingCents);
  await tx
    .insertInto('offerEvents')
    .values({ offerId: offer.id, action, priceCents, message, createdAt: now() })
    .execute();
}
