import { type RawBuilder, sql } from 'kysely';
import type { Viewer } from '#server/accounts/actor.ts';
import { findShownHome, listHomesOnShow, type ShownHome } from '#server/homes/shown-homes.ts';
import type { Db } from '#server/platform/db/connect.ts';
import { type CountedPage, countRows, readCountedPage } from '#server/platform/db/paging.ts';
import { notFound } from '#server/platform/refusal.ts';
import { type Access, sides } from '#shared/fit.ts';
import { hasEnded } from '#shared/home.ts';
import { type Availability, ITEMS_PER_PAGE } from '#shared/item.ts';
import type { BrowseInput } from '#shared/schemas/product.ts';
import type { Product } from './lock-products.ts';
import {
  covers,
  availability,
  coverPhotoId,
  coverPhotoRatio,
  isUnsold,
  itemAccess,
  itemRoomId,
  itemRoomsIn,
  listedProducts,
  photoIds,
  shownProducts,
  sizeColumns,
} from './product-queries.ts';
import { matchesSearch, searchRank } from './product-search.ts';
import { taxTerms, withTaxRate } from './product-tax.ts';

// Shoppers get only the columns named here, which keeps floors and instant-answer prices private.
const cardColumns = [
  'title',
  'description',
  'askingCents',
  'wasCents',
  'retailCents',
  'condition',
  'pickupOnly',
] as const;
const detailColumns = ['sku', 'retailUrl', 'fulfilment', ...sizeColumns, 'flaws'] as const;

export interface ItemCard extends Pick<Product, 'id' | 'homeId' | (typeof cardColumns)[number]> {
  availability: Availability;
  photoId: string | null;
  roomId: string | null;
}

/** The photo's shape tells a phone how small a file will do. */
interface PicturedCard extends ItemCard {
  photoRatio: number | null;
}

interface Item extends PicturedCard, Pick<Product, (typeof detailColumns)[number]> {
  photoIds: string[];
  stockQty: number;
  taxBasisPoints: number;
  access: Access | null;
}

interface Matches extends CountedPage<PicturedCard> {
  /** Pieces that might match too, but lack a side that was asked about. */
  unmeasuredCount: number;
}

export function listUnsoldItems(db: Db, home: ShownHome): Promise<ItemCard[]> {
  return listedProducts(db)
    .leftJoin(covers, 'covers.productId', 'products.id')
    .leftJoin(itemRoomsIn(home.id).as('placed'), 'placed.productId', 'products.id')
    .select(['products.id', 'products.homeId', ...cardColumns])
    .select([availability.as('availability'), 'covers.photoId', 'placed.roomId'])
    .where(isForSaleIn([home]))
    .orderBy('sortOrder')
    .orderBy('products.id')
    .execute();
}

/** One page of the unsold items that match. A search puts its best match first, unless a price decides. */
export async function browseItems(
  db: Db,
  viewer: Viewer | null,
  { homeId, acrossHomes, search = '', sort, cursor, ...filters }: BrowseInput,
): Promise<Matches> {
  const { roomId, condition, minCents, maxCents, within } = filters;
  const homes = acrossHomes
    ? await listHomesOnShow(db)
    : [await findShownHome(db, viewer, { homeId })];
  let matches = itemCards(db, viewer)
    .select(coverPhotoRatio.as('photoRatio'))
    .where(isForSaleIn(homes));
  if (search)
    matches = matches.where(
      matchesSearch(
        search,
        'shopper',
        homes.map(({ id }) => id),
      ),
    );
  if (condition) matches = matches.where('condition', '=', condition);
  if (roomId)
    matches = matches.where(
      'products.id',
      'in',
      db.selectFrom('hotspots').select('productId').where('roomId', '=', roomId),
    );
  if (minCents !== undefined) matches = matches.where('askingCents', '>=', minCents);
  if (maxCents !== undefined) matches = matches.where('askingCents', '<=', maxCents);

  let unmeasuredCount = 0;
  const limits = sides.flatMap((side) =>
    within?.[side] ? [sql`${sql.ref(side)} <= ${within[side]}`] : [],
  );
  if (limits.length > 0) {
    // Null if a side is unknown, unless another is already too long.
    const fits = sql<boolean>`(${sql.join(limits, sql` and `)})`;
    unmeasuredCount = await countRows(matches.where(fits, 'is', null));
    matches = matches.where(fits);
  }

  if (sort !== 'featured')
    matches = matches.orderBy('askingCents', sort === 'price-low' ? 'asc' : 'desc');
  if (search) matches = matches.orderBy(searchRank(search, 'shopper'), 'desc');

  const page = await readCountedPage(
    matches.orderBy('sortOrder').orderBy('products.id'),
    { key: 'products.id', cursor, size: ITEMS_PER_PAGE },
    (card) => card,
  );
  return { ...page, unmeasuredCount };
}

export function readItem(db: Db, viewer: Viewer | null, id: string): Promise<Item> {
  return itemCards(db, viewer)
    .select(detailColumns)
    .select([coverPhotoRatio.as('photoRatio'), itemAccess.as('access')])
    .select([photoIds.as('photoIds'), sql<number>`(${isUnsold})::int`.as('stockQty')])
    .where('products.id', '=', id)
    .select(taxTerms)
    .executeTakeFirstOrThrow(notFound('Item'))
    .then(withTaxRate);
}

export function itemCards(db: Db, viewer: Viewer | null) {
  return shownProducts(db, viewer)
    .select(['products.id', 'products.homeId', ...cardColumns])
    .select([availability.as('availability'), coverPhotoId.as('photoId'), itemRoomId.as('roomId')]);
}

/** What is left in a home whose sale has ended is no longer listed, though its own page stays. */
export function isForSaleIn(homes: ShownHome[]): RawBuilder<boolean> {
  const homeIds = homes.filter(({ status }) => !hasEnded(status)).map(({ id }) => id);
  return sql`products.home_id = any(${homeIds}) and ${isUnsold}`;
}
