import { now } from '#server/clock.ts';
import type { Db } from '#server/db/connect.ts';
import { hasLapsed, negotiatingStatuses } from '#shared/offer.ts';
import { lockOffer, moveOffer } from './move-offer.ts';

export async function expireOffers(db: Db): Promise<void> {
  const lapsed = await db
    .selectFrom('offers')
    .select('id')
    .where('status', 'in', negotiatingStatuses)
    .where('expiresAt', '<=', now())
    .limit(200)
    .execute();

  for (const { id } of lapsed) {
    await db.transaction().execute(async (tx) => {
      const locked = await lockOffer(tx, id);
      if (hasLapsed(locked.offer, now())) await moveOffer(tx, locked, 'expire', 'system');
    });
  }
}
