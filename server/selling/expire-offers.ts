import { lockOffer, moveOffer } from '#server/offers/offers.ts';
import { now } from '#server/platform/clock.ts';
import type { Db } from '#server/platform/db/connect.ts';
import { hasLapsed, negotiatingStatuses } from '#shared/offer.ts';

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
