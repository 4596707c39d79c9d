import type { Db } from '#server/platform/db/connect.ts';
import { notFound } from '#server/platform/refusal.ts';
import { formatPrice } from '#shared/money.ts';
import { type ItemCard, itemCards } from './browse-items.ts';
import { isUnsold, listedProducts } from './product-queries.ts';

const pictureColumns = [
  'photos.id',
  'photos.title',
  'photos.description',
  'photos.width',
  'photos.height',
] as const;

/** A room or the hero. Its id is its photo's id. */
export interface Picture {
  id: string;
  title: string;
  description: string | null;
  width: number;
  height: number;
}

interface Hotspot {
  id: string;
  xPercent: number;
  yPercent: number;
  tooltip: string;
  item: ItemCard;
}

export async function listRooms(db: Db): Promise<(Picture & { unsoldCount: number })[]> {
  const counts = listedProducts(db)
    .innerJoin('hotspots', 'hotspots.productId', 'products.id')
    .where(isUnsold)
    .groupBy('roomId')
    .select((row) => ['roomId', row.fn.count('products.id').distinct().as('count')]);
  const rooms = await orderedRooms(db)
    .leftJoin(counts.as('counts'), 'counts.roomId', 'photos.id')
    .select('counts.count')
    .execute();
  return rooms.map(({ count, ...room }) => ({ ...room, unsoldCount: Number(count) }));
}

export async function readRoom(db: Db, id: string): Promise<Picture & { hotspots: Hotspot[] }> {
  const room = await orderedRooms(db)
    .where('id', '=', id)
    .executeTakeFirstOrThrow(notFound('Room'));
  const placed = await itemCards(db)
    .innerJoin('hotspots', 'hotspots.productId', 'products.id')
    .select(['hotspots.id as hotspotId', 'xPercent', 'yPercent', 'tooltip'])
    .where('hotspots.roomId', '=', id)
    .orderBy('xPercent')
    .execute();

  const hotspots = placed.map(({ hotspotId, xPercent, yPercent, tooltip, ...item }) => ({
    id: hotspotId,
    xPercent,
    yPercent,
    tooltip: tooltip ?? `${item.title} - ${formatPrice(item.askingCents)}`,
    item,
  }));
  return { ...room, hotspots };
}

/** The latest hero photo. */
export async function readHero(db: Db): Promise<Picture | null> {
  const hero = await db
    .selectFrom('photos')
    .select(pictureColumns)
    .where('kind', '=', 'hero')
    .orderBy('sortOrder', 'desc')
    .limit(1)
    .executeTakeFirst();
  return hero ?? null;
}

function orderedRooms(db: Db) {
  return db
    .selectFrom('photos')
    .select(pictureColumns)
    .where('photos.kind', '=', 'room')
    .orderBy('photos.sortOrder')
    .orderBy('photos.createdAt', 'desc');
}
