import { hash } from 'node:crypto';
import type { FastifyInstance } from 'fastify';
import { asStaff } from '#server/accounts/actor.ts';
import { readPhotoFile, uploadPhoto } from '#server/catalog/photos.ts';
import { nameRequest } from '#server/platform/once.ts';
import { loadSharp } from '#server/platform/pictures/load-sharp.ts';
import { notFound } from '#server/platform/refusal.ts';
import type { Services } from '#server/platform/services.ts';
import { MAX_PHOTO_BYTES, photoWidths } from '#shared/photo.ts';
import { id, requestSchema } from '#shared/schemas/fields.ts';
import { photoDetailsSchema } from '#shared/schemas/room.ts';
import type { MadePictures } from './made-pictures.ts';
import { readUpload } from './read-upload.ts';
import { findViewer } from './visitor.ts';

export function servePhotos(
  app: FastifyInstance,
  services: Services,
  pictures: MadePictures,
): void {
  app.post('/api/photos', async (request, reply) => {
    const staff = asStaff(await findViewer(services, reply));
    const { file, fields } = await readUpload(request, {
      maxBytes: MAX_PHOTO_BYTES,
      tooLarge: 'File size must be less than 10MB',
    });
    const details = photoDetailsSchema.parse(fields);
    const named = nameRequest(requestSchema.parse(fields).requestId, {
      asker: staff.id,
      action: 'uploadPhoto',
      input: [details, hash('sha256', file)],
    });
    return uploadPhoto(services.db, details, file, named);
  });

  // The full-size master has no address: it is only for cropping.
  app.get<{ Params: { photoId: string; name: string } }>(
    '/photos/:photoId/:name',
    async ({ params }, reply) => {
      const photoId = id.safeParse(params.photoId).data;
      const [, size, format] = /^(\d+)\.(webp|jpg)$/.exec(params.name) ?? [];
      const width = photoWidths.find((stored) => String(stored) === size);
      if (!photoId || !width) throw notFound('Photo')();

      const readWebp = (): Promise<Buffer> => readPhotoFile(services.db, photoId, width);
      const isJpeg = format === 'jpg';
      const bytes = isJpeg
        ? await pictures.get(reply, `${photoId} ${width}`, () => readWebp().then(toJpeg))
        : await readWebp();
      return reply
        .type(isJpeg ? 'image/jpeg' : 'image/webp')
        .header('cache-control', 'public, max-age=31536000, immutable')
        .send(bytes);
    },
  );
}

async function toJpeg(webp: Buffer): Promise<Buffer> {
  const sharp = await loadSharp();
  return sharp(webp).jpeg({ quality: 85 }).toBuffer();
}
