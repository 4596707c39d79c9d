import type { FastifyInstance, FastifyReply } from 'fastify';
import { LRUCache } from 'lru-cache';
import { readItem } from '#server/catalog/browse-items.ts';
import { listRooms, readHero, readRoom } from '#server/catalog/browse-rooms.ts';
import { readPhotoFile } from '#server/catalog/photos.ts';
import { readSettings } from '#server/homes/settings.ts';
import type { Db } from '#server/platform/db/connect.ts';
import { id } from '#shared/schemas/fields.ts';
import type { ShareCard } from '#shared/share-image.ts';
import { drawShareImage } from './draw-share-image.ts';

type ById = { Params: { id: string } };

const CACHE_BYTES = 8 * 1024 * 1024;

export function serveShareImages(app: FastifyInstance, db: Db): void {
  // Kept by what they show, so a changed price is simply another picture.
  const drawn = new LRUCache<string, Buffer, ShareCard>({
    maxSize: CACHE_BYTES,
    sizeCalculation: (image) => image.length,
    ignoreFetchAbort: true,
    fetchMethod: async (_key, _stale, { context: card }) =>
      drawShareImage(card, card.photoId ? await readPhotoFile(db, card.photoId, 1200) : undefined),
  });

  async function send(reply: FastifyReply, card: ShareCard): Promise<FastifyReply> {
    const image = await drawn.forceFetch(JSON.stringify(card), { context: card });
    return reply
      .type('image/jpeg')
      .header('cache-control', 'public, max-age=3600')
      .header('cross-origin-resource-policy', 'cross-origin')
      .send(image);
  }

  app.get('/share/home.jpg', async (_request, reply) => {
    const cover = (await readHero(db)) ?? (await listRooms(db))[0];
    return send(reply, { title: (await readSettings(db)).headline, photoId: cover?.id ?? null });
  });

  app.get<ById>('/share/room/:id.jpg', async ({ params }, reply) => {
    if (!id.safeParse(params.id).success) return reply.callNotFound();
    const room = await readRoom(db, params.id);
    return send(reply, { title: room.title, photoId: room.id });
  });

  app.get<ById>('/share/item/:id.jpg', async ({ params }, reply) => {
    if (!id.safeParse(params.id).success) return reply.callNotFound();
    const { title, photoId, askingCents } = await readItem(db, params.id);
    return send(reply, { title, photoId, askingCents });
  });
}
