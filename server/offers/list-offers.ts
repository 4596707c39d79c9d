import type { InferResult } from 'kysely';
import type { Actor, Buyer, Staff } from '#server/accounts/actor.ts';
import {
  allProducts,
  availability,
  coverPhotoId,
  itemRoomId,
} from '#server/catalog/product-queries.ts';
import { taxTerms } from '#server/catalog/product-tax.ts';
import { now } from '#server/platform/clock.ts';
import type { Db } from '#server/platform/db/connect.ts';
import { type CountedPage, readCountedPage } from '#server/platform/db/paging.ts';
import type { Availability } from '#shared/item.ts';
import { dealCents, hasLapsed, type OfferStatus, openOfferStatuses } from '#shared/offer.ts';
import { subtotalCents } from '#shared/order.ts';
import { displayName } from '#shared/people.ts';
import { taxRateOn } from '#shared/pricing.ts';
import type { OfferCursors } from '#shared/schemas/offer.ts';
import { type OfferEvent, offerHistory, toOfferEvent } from './offer-history.ts';
import { isOfferOf } from './offers.ts';

interface OfferDetails {
  id: string;
  homeId: string;
  status: OfferStatus;
  buyerId: string;
  buyerName: string;
  offeredCents: number;
  counterCents: number | null;
  originalAskingCents: number;
  /** What accepting would cost, or did, before tax. */
  priceCents: number;
  isTaxed: boolean;
  message: string | null;
  sellerResponse: string | null;
  createdAt: Date;
  /** When an answer or, for a deal, the payment is due. Null once the offer has ended. */
  expiresAt: Date | null;
  orderId: string | null;
  item: {
    id: string;
    title: string;
    askingCents: number;
    photoId: string | null;
    roomId: string | null;
    availability: Availability;
  };
  /** Oldest first. */
  history: OfferEvent[];
}

type SellerOffers = Record<keyof OfferCursors, CountedPage<OfferDetails>> & {
  recent: OfferDetails[];
};

interface UnpaidDeal {
  productId: string;
  title: string;
  buyerName: string;
  askingCents: number;
  priceCents: number;
}

const RECENT_OFFERS = 5;

export async function listOwnOffers(db: Db, buyer: Buyer): Promise<OfferDetails[]> {
  const rows = await offerRows(db, buyer).orderBy('offers.createdAt', 'desc').execute();
  return rows.map(toDetails);
}

export async function listOffers(
  db: Db,
  staff: Staff,
  { homeId, ...cursors }: OfferCursors & { homeId?: string },
): Promise<SellerOffers> {
  const everywhere = offerRows(db, staff);
  const offers = homeId ? everywhere.where('offers.homeId', '=', homeId) : everywhere;
  const group = (
    status: OfferStatus,
    cursor?: number | null,
  ): Promise<CountedPage<OfferDetails>> => {
    const all = offers
      .where('offers.status', '=', status)
      .orderBy('offers.createdAt', 'desc')
      .orderBy('offers.id');
    return readCountedPage(
      status === 'accepted' ? all : all.where('expiresAt', '>', now()),
      { key: 'offers.id', cursor },
      toDetails,
    );
  };
  const recent = await offers
    .where('offers.status', 'in', ['rejected', 'withdrawn', 'expired', 'cancelled'])
    .orderBy('offers.updatedAt', 'desc')
    .limit(RECENT_OFFERS)
    .execute();

  return {
    pending: await group('pending', cursors.pending),
    accepted: await group('accepted', cursors.accepted),
    countered: await group('counter_offered', cursors.countered),
    recent: recent.map(toDetails),
  };
}

/** All of them, so that the seller can be warned of any that a lower asking price would cut. */
export async function listUnpaidDeals(db: Db, staff: Staff): Promise<UnpaidDeal[]> {
  const rows = await offerRows(db, staff)
    .where('offers.status', '=', 'accepted')
    .orderBy('title')
    .execute();
  return rows.map(toDetails).map(({ item: { id, title, askingCents }, buyerName, priceCents }) => ({
    productId: id,
    title,
    buyerName,
    askingCents,
    priceCents,
  }));
}

function offerRows(db: Db, actor: Actor) {
  return allProducts(db)
    .innerJoin('offers', 'offers.productId', 'products.id')
    .innerJoin('users', 'users.id', 'offers.buyerId')
    .leftJoin('orders', (order) =>
      order
        .onRef('orders.offerId', '=', 'offers.id')
        .on(({ or, eb }) =>
          or([eb('orders.status', '=', 'pending'), eb('paidAt', 'is not', null)]),
        ),
    )
    .where(isOfferOf(actor))
    .selectAll('offers')
    .select([
      'fullName',
      'title',
      'askingCents',
      'orders.id as orderId',
      'totalCents',
      'taxCents',
      'holdExpiresAt',
    ])
    .select([availability.as('availability'), coverPhotoId.as('photoId'), itemRoomId.as('roomId')])
    .select(taxTerms)
    .select(offerHistory('offers.id').as('history'));
}

function toDetails(row: InferResult<ReturnType<typeof offerRows>>[number]): OfferDetails {
  const {
    id,
    offeredCents,
    counterCents,
    originalAskingCents,
    message,
    sellerResponse,
    createdAt,
    orderId,
  } = row;
  const { title, askingCents, photoId, roomId, availability } = row;
  const status = hasLapsed(row, now()) ? 'expired' : row.status;
  const isOpen = openOfferStatuses.some((open) => open === status);
  const order =
    row.totalCents === null ? null : { totalCents: row.totalCents, taxCents: row.taxCents ?? 0 };
  return {
    id,
    homeId: row.homeId,
    status,
    buyerId: row.buyerId,
    buyerName: displayName({ id: row.buyerId, fullName: row.fullName }),
    offeredCents,
    counterCents,
    originalAskingCents,
    priceCents:
      order && !isOpen
        ? subtotalCents(order)
        : dealCents(order ?? { offeredCents, counterCents }, askingCents),
    isTaxed: (order?.taxCents ?? taxRateOn(...row.taxTerms)) > 0,
    message,
    sellerResponse,
    createdAt,
    expiresAt: isOpen ? (row.holdExpiresAt ?? row.expiresAt) : null,
    orderId,
    item: { id: row.productId, title, askingCents, photoId, roomId, availability },
    history: row.history.map(toOfferEvent),
  };
}
