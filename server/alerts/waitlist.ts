import type { Buyer } from '#server/accounts/actor.ts';
import { updateProfile } from '#server/accounts/users.ts';
import { coverPhotoId, listedProducts } from '#server/catalog/product-queries.ts';
import type { Db, Tx } from '#server/platform/db/connect.ts';
import { inTransaction } from '#server/platform/db/transaction.ts';
import { queueMail } from '#server/platform/mail/queue-mail.ts';
import { notFound, Refusal } from '#server/platform/refusal.ts';
import { salesResumedLetter } from './letters.ts';

export async function askToBeNotified(db: Db, buyer: Buyer, productId: string): Promise<void> {
  await inTransaction(db, async (tx) => {
    await listedProducts(tx)
      .select('products.id')
      .where('products.id', '=', productId)
      .executeTakeFirstOrThrow(notFound('Item'));
    await updateProfile(tx, buyer, { wantsSalesNews: true });

    if (!(await joinWaitlistIfPaused(tx, buyer.id, productId))) {
      throw new Refusal('CONFLICT', 'Sales are open, so you can buy this now.');
    }
  });
}

/** Says whether sales are paused. */
export async function joinWaitlistIfPaused(
  tx: Tx,
  userId: string,
  productId: string | null = null,
): Promise<boolean> {
  // The lock keeps sales from resuming, and the list from being told, just before we join it.
  const { salesEnabled } = await tx
    .selectFrom('shopSettings')
    .select('salesEnabled')
    .forShare()
    .executeTakeFirstOrThrow();
  if (salesEnabled) return false;

  await tx
    .deleteFrom('waitlist')
    .where('userId', '=', userId)
    .where('productId', 'is not distinct from', productId)
    .execute();
  await tx.insertInto('waitlist').values({ userId, productId }).execute();
  return true;
}

/** One e-mail to each person who waited, showing the pieces they asked about that are still for sale. */
export async function tellWaitlist(tx: Tx): Promise<void> {
  const people = await tx
    .selectFrom('users')
    .select(['id', 'optOutToken'])
    .where('id', 'in', tx.selectFrom('waitlist').select('userId'))
    .where('wantsSalesNews', '=', true)
    .where('role', '=', 'customer')
    .execute();
  const wanted = await listedProducts(tx)
    .innerJoin('waitlist', 'waitlist.productId', 'products.id')
    .select(['userId', 'title', 'askingCents as priceCents', coverPhotoId.as('photoId')])
    .where('claims.id', 'is', null)
    .execute();

  const mail = people.map(({ id: userId, optOutToken }) => {
    const items = wanted.filter((item) => item.userId === userId);
    return { to: { userId }, letter: salesResumedLetter(optOutToken, items) };
  });
  await queueMail(tx, ...mail);
  await tx.deleteFrom('waitlist').execute();
}
