import { sql } from 'kysely';
import type { z } from 'zod';
import type { Buyer } from '#server/accounts/actor.ts';
import { lockUser, updateProfile } from '#server/accounts/users.ts';
import { coverPhotoId, shownProducts } from '#server/catalog/product-queries.ts';
import { now } from '#server/platform/clock.ts';
import type { Db, Tx } from '#server/platform/db/connect.ts';
import { inTransaction } from '#server/platform/db/transaction.ts';
import { queueBroadcasts } from '#server/platform/mail/queue-mail.ts';
import { notFound, Refusal } from '#server/platform/refusal.ts';
import type { profileSchema } from '#shared/schemas/account.ts';
import { salesResumedLetter } from './letters.ts';

interface Ask {
  productId?: string;
  askedAt?: Date;
}

interface Wait {
  /** Whether an e-mail will go to them when sales resume. */
  isWaiting: boolean;
  productIds: string[];
}

export async function readWait(db: Db, buyer: Buyer): Promise<Wait> {
  const entries = await db
    .selectFrom('waitlist')
    .innerJoin('users', 'users.id', 'userId')
    .select('productId')
    .where('userId', '=', buyer.id)
    .where('wantsSalesNews', '=', true)
    .execute();
  return {
    isWaiting: entries.length > 0,
    productIds: entries.flatMap(({ productId }) => productId ?? []),
  };
}

/** Ticking the profile's box is asking to be told: during a pause, or newly, ahead of the next. */
export function saveProfile(
  db: Db,
  buyer: Buyer,
  changes: z.output<typeof profileSchema>,
): Promise<void> {
  return inTransaction(db, async (tx) => {
    const before = await lockUser(tx, buyer.id);
    await updateProfile(tx, buyer, changes);
    if (changes.wantsSalesNews && ((await arePaused(tx)) || !before.wantsSalesNews)) {
      await join(tx, buyer.id, { askedAt: now() });
    }
  });
}

export async function askToBeNotified(db: Db, buyer: Buyer, productId: string): Promise<void> {
  await inTransaction(db, async (tx) => {
    await shownProducts(tx, null)
      .select('products.id')
      .where('products.id', '=', productId)
      .executeTakeFirstOrThrow(notFound('Item'));
    await updateProfile(tx, buyer, { wantsSalesNews: true });

    if (!(await joinWaitlistIfPaused(tx, buyer.id, { productId, askedAt: now() }))) {
      throw new Refusal('CONFLICT', 'Sales are open, so you can buy this now.');
    }
  });
}

/** Says whether sales are paused. */
export async function joinWaitlistIfPaused(
  tx: Tx,
  userId: string,
  ask: Ask = {},
): Promise<boolean> {
  const isPaused = await arePaused(tx);
  if (isPaused) await join(tx, userId, ask);
  return isPaused;
}

/**
 * One e-mail to each person who waited, or just to one, showing the pieces they asked about that
 * are still for sale. Someone who has yet to verify their address stays on the list until they do.
 */
export async function tellWaitlist(tx: Tx, onlyUserId?: string): Promise<void> {
  const entries = await tx
    .deleteFrom('waitlist')
    .using('users')
    .whereRef('users.id', '=', 'userId')
    .where('verifiedAt', 'is not', null)
    .where((entry) => entry.and(onlyUserId ? { userId: onlyUserId } : {}))
    .returning(['userId', 'productId', 'askedAt', 'optOutToken', 'wantsSalesNews', 'role'])
    .execute();
  const forSale = await shownProducts(tx, null)
    .select(['products.id', 'title', 'askingCents as priceCents', coverPhotoId.as('photoId')])
    .where(sql<boolean>`products.id = any(${entries.map(({ productId }) => productId)})`)
    .where('claims.id', 'is', null)
    .execute();

  const latestLast = entries
    .filter(({ wantsSalesNews, role }) => wantsSalesNews && role === 'customer')
    .toSorted((a, b) => Number(a.askedAt) - Number(b.askedAt));
  const people = new Map(latestLast.map((entry) => [entry.userId, entry]));
  const asked = new Set(entries.map(({ userId, productId }) => `${userId} ${productId}`));
  await queueBroadcasts(
    tx,
    [...people.values()].map(({ userId, optOutToken, askedAt }) => ({
      to: { userId },
      letter: salesResumedLetter(
        optOutToken,
        forSale.filter(({ id }) => asked.has(`${userId} ${id}`)),
      ),
      askedAt,
      uniqueKey: `salesResumed:${userId}`,
    })),
  );
}

/** The lock keeps sales from resuming, and the list from being told, just before we join it. */
async function arePaused(tx: Tx): Promise<boolean> {
  const { salesEnabled } = await tx
    .selectFrom('shopSettings')
    .select('salesEnabled')
    .forShare()
    .executeTakeFirstOrThrow();
  return !salesEnabled;
}

async function join(tx: Tx, userId: string, { productId, askedAt }: Ask): Promise<void> {
  await tx
    .deleteFrom('waitlist')
    .where('userId', '=', userId)
    .where('productId', 'is not distinct from', productId ?? null)
    .execute();
  await tx.insertInto('waitlist').values({ userId, productId, askedAt }).execute();
}
