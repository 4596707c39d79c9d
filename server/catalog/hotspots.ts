import type { Db, Tx } from '#server/platform/db/connect.ts';
import { type Page, readPage } from '#server/platform/db/paging.ts';
import { inTransaction } from '#server/platform/db/transaction.ts';
import { notFound } from '#server/platform/refusal.ts';
import type { Availability } from '#shared/item.ts';
import type { HotspotEdit, HotspotInput } from '#shared/schemas/room.ts';
import { lockKeptProduct } from './lock-products.ts';
import { availability, coverPhotoId, keptProducts } from './product-queries.ts';

interface PlacedHotspot {
  id: string;
  xPercent: number;
  yPercent: number;
  tooltip: string | null;
  roomId: string;
  roomTitle: string;
  productId: string;
  productTitle: string;
  askingCents: number;
  photoId: string | null;
  isDraft: boolean;
  availability: Availability;
}

/** A page is far more than one photo can show, so a single room always comes whole. */
const PAGE_SIZE = 500;

export function listHotspots(
  db: Db,
  { roomId, cursor }: { roomId?: string; cursor?: number | null },
): Promise<Page<PlacedHotspot>> {
  const all = keptProducts(db)
    .innerJoin('hotspots', 'hotspots.productId', 'products.id')
    .innerJoin('photos as rooms', 'rooms.id', 'hotspots.roomId')
    .select([
      'hotspots.id',
      'xPercent',
      'yPercent',
      'tooltip',
      'roomId',
      'rooms.title as roomTitle',
    ])
    .select(['hotspots.productId', 'products.title as productTitle', 'askingCents', 'isDraft'])
    .select([coverPhotoId.as('photoId'), availability.as('availability')])
    .orderBy('rooms.sortOrder')
    .orderBy('products.sortOrder')
    .orderBy('hotspots.id');
  return readPage(roomId ? all.where('roomId', '=', roomId) : all, cursor, PAGE_SIZE);
}

export function createHotspot(db: Db, hotspot: HotspotInput): Promise<{ id: string }> {
  return inTransaction(db, async (tx) => {
    await checkEnds(tx, hotspot);
    return tx.insertInto('hotspots').values(hotspot).returning('id').executeTakeFirstOrThrow();
  });
}

export function updateHotspot(db: Db, edit: HotspotEdit): Promise<void> {
  return inTransaction(db, async (tx) => {
    await checkEnds(tx, edit);
    await tx
      .updateTable('hotspots')
      .set(edit)
      .where('id', '=', edit.id)
      .returning('id')
      .executeTakeFirstOrThrow(notFound('Hotspot'));
  });
}

export async function deleteHotspot(db: Db, id: string): Promise<void> {
  await db
    .deleteFrom('hotspots')
    .where('id', '=', id)
    .returning('id')
    .executeTakeFirstOrThrow(notFound('Hotspot'));
}

async function checkEnds(tx: Tx, { roomId, productId }: Partial<HotspotInput>): Promise<void> {
  if (productId) await lockKeptProduct(tx, productId);
  if (!roomId) return;
  await tx
    .selectFrom('photos')
    .select('id')
    .where('id', '=', roomId)
    .where('kind', '=', 'room')
    .forKeyShare()
    .executeTakeFirstOrThrow(notFound('Room'));
}
