import { type Selectable, sql } from 'kysely';
import type { Db } from '#server/platform/db/connect.ts';
import { type CountedPage, readCountedPage } from '#server/platform/db/paging.ts';
import type { Products } from '#server/platform/db/types.ts';
import { notFound } from '#server/platform/refusal.ts';
import { type Availability, ITEMS_PER_PAGE } from '#shared/item.ts';
import type { BrowseInput } from '#shared/schemas/product.ts';
import {
  allCovers,
  availability,
  coverPhotoId,
  coverPhotoRatio,
  isUnsold,
  itemRoomId,
  itemRooms,
  listedProducts,
  photoIds,
} from './product-queries.ts';
import { matchesSearch, searchRank } from './product-search.ts';

// Shoppers get only the columns named here, which keeps the instant-answer prices private.
const cardColumns = [
  'title',
  'description',
  'askingCents',
  'retailCents',
  'condition',
  'pickupOnly',
] as const;
const detailColumns = [
  'sku',
  'retailUrl',
  'fulfilment',
  'widthInches',
  'depthInches',
  'heightInches',
  'weightPounds',
  'flaws',
] as const;

export interface ItemCard extends Pick<Selectable<Products>, 'id' | (typeof cardColumns)[number]> {
  availability: Availability;
  photoId: string | null;
  roomId: string | null;
}

/** The photo's shape tells a phone how small a file will do. */
interface PicturedCard extends ItemCard {
  photoRatio: number | null;
}

interface Item extends PicturedCard, Pick<Selectable<Products>, (typeof detailColumns)[number]> {
  photoIds: string[];
  stockQty: number;
}

export function listUnsoldItems(db: Db): Promise<ItemCard[]> {
  return listedProducts(db)
    .leftJoin(allCovers(db), 'covers.productId', 'products.id')
    .leftJoin(itemRooms.as('placed'), 'placed.productId', 'products.id')
    .select(['products.id', ...cardColumns])
    .select([availability.as('availability'), 'covers.photoId', 'placed.roomId'])
    .where(isUnsold)
    .orderBy('sortOrder')
    .orderBy('products.id')
    .execute();
}

/** One page of the unsold items that match. A search puts its best match first, unless a price decides. */
export function browseItems(
  db: Db,
  { search = '', roomId, condition, sort, cursor }: BrowseInput,
): Promise<CountedPage<PicturedCard>> {
  let matches = itemCards(db).select(coverPhotoRatio.as('photoRatio')).where(isUnsold);
  if (search) matches = matches.where(matchesSearch(search, 'shopper'));
  if (condition) matches = matches.where('condition', '=', condition);
  if (roomId)
    matches = matches.where(
      'products.id',
      'in',
      db.selectFrom('hotspots').select('productId').where('roomId', '=', roomId),
    );
  if (sort !== 'featured')
    matches = matches.orderBy('askingCents', sort === 'price-low' ? 'asc' : 'desc');
  if (search) matches = matches.orderBy(searchRank(search, 'shopper'), 'desc');

  return readCountedPage(
    matches.orderBy('sortOrder').orderBy('products.id'),
    { key: 'products.id', cursor, size: ITEMS_PER_PAGE },
    (card) => card,
  );
}

export function readItem(db: Db, id: string): Promise<Item> {
  return itemCards(db)
    .select(detailColumns)
    .select(coverPhotoRatio.as('photoRatio'))
    .select([photoIds.as('photoIds'), sql<number>`(${isUnsold})::int`.as('stockQty')])
    .where('products.id', '=', id)
    .executeTakeFirstOrThrow(notFound('Item'));
}

export function itemCards(db: Db) {
  return listedProducts(db)
    .select(['products.id', ...cardColumns])
    .select([availability.as('availability'), coverPhotoId.as('photoId'), itemRoomId.as('roomId')]);
}
