import { fromNow, now } from '#server/platform/clock.ts';
import type { Db } from '#server/platform/db/connect.ts';
import { DAY } from '#shared/duration.ts';

/** Deletes what nothing can use any more. */
export async function tidy(db: Db): Promise<void> {
  await db.deleteFrom('sessions').where('expiresAt', '<', now()).execute();
  await db.deleteFrom('emailLinks').where('expiresAt', '<', now()).execute();
  await db.deleteFrom('rateLimits').where('resetsAt', '<', now()).execute();

  // An item's photo is uploaded before its form is saved, so a new one gets time to find its item.
  await db
    .deleteFrom('photos')
    .where('kind', '=', 'product')
    .where('createdAt', '<', fromNow(-7 * DAY))
    .where(({ not, exists, selectFrom, and }) =>
      and([
        not(exists(selectFrom('productPhotos').whereRef('photoId', '=', 'photos.id'))),
        not(exists(selectFrom('orderItems').whereRef('photoId', '=', 'photos.id'))),
      ]),
    )
    .execute();
}
