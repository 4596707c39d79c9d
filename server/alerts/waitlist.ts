import { coverPhotoId, listedProducts } from '#server/catalog/product-queries.ts';
import type { Db, Tx } from '#server/platform/db/connect.ts';
import { queueMail } from '#server/platform/mail/queue-mail.ts';
import { notFound, Refusal } from '#server/platform/refusal.ts';
import { salesResumedLetter } from '#server/signing-in/letters.ts';

export async function askToBeNotified(tx: Tx, userId: string, productId: string): Promise<void> {
  await listedProducts(tx)
    .select('products.id')
    .where('products.id', '=', productId)
    .executeTakeFirstOrThrow(notFound('Item'));
  await tx.updateTable('users').set({ wantsSalesNews: true }).where('id', '=', userId).execute();

  if (!(await joinWaitlistIfPaused(tx, userId, productId))) {
    throw new Refusal('CONFLICT', 'Sales are open, so you can buy this now.');
  }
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

export async function optOut(db: Db, token: string): Promise<void> {
  await db
    .updateTable('users')
    .set({ wantsSalesNews: false })
    .where('optOutToken', '=', token)
    .returning('id')
    .executeTakeFirstOrThrow(() => new Refusal('BAD_REQUEST', 'This opt-out link is not valid.'));
}
