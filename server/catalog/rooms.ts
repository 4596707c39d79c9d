import { type Selectable, sql } from 'kysely';
import type { Db } from '#server/platform/db/connect.ts';
import type { Photos } from '#server/platform/db/types.ts';
import { notFound } from '#server/platform/refusal.ts';
import type { RoomEdit } from '#shared/schemas/room.ts';

const roomKinds = ['room', 'hero'] as const;

/** Room and hero photos, newest first. */
export function listRoomPhotos(db: Db): Promise<(Selectable<Photos> & { hotspotCount: number })[]> {
  return db
    .selectFrom('photos')
    .selectAll()
    .select(
      sql<number>`(
        select count(*)::int from hotspots join products on products.id = product_id
        where room_id = photos.id and archived_at is null)`.as('hotspotCount'),
    )
    .where('kind', 'in', roomKinds)
    .orderBy('createdAt', 'desc')
    .execute();
}

export async function updateRoom(db: Db, { id, ...changes }: RoomEdit): Promise<void> {
  await db
    .updateTable('photos')
    .set(changes)
    .where('id', '=', id)
    .where('kind', 'in', roomKinds)
    .returning('id')
    .executeTakeFirstOrThrow(notFound('Image'));
}

/** Its hotspots go with it. Its items stay, and keep the pictures that were cropped from it. */
export async function deleteRoom(db: Db, id: string): Promise<void> {
  await db
    .deleteFrom('photos')
    .where('id', '=', id)
    .where('kind', 'in', roomKinds)
    .returning('id')
    .executeTakeFirstOrThrow(notFound('Image'));
}
