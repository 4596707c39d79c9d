import { deleteExpiredLinks } from '#server/accounts/email-links.ts';
import { deleteLapsedCounts } from '#server/accounts/rate-limits.ts';
import { deleteExpiredSessions } from '#server/accounts/sessions.ts';
import { deleteOldCodes } from '#server/accounts/sign-in-codes.ts';
import { deleteUnusedPhotos } from '#server/catalog/photos.ts';
import type { Db } from '#server/platform/db/connect.ts';
import { deleteOldRequests } from '#server/platform/once.ts';

/** Deletes what nothing can use any more. */
export async function tidy(db: Db): Promise<void> {
  await deleteExpiredSessions(db);
  await deleteExpiredLinks(db);
  await deleteOldCodes(db);
  await deleteLapsedCounts(db);
  await deleteUnusedPhotos(db);
  await deleteOldRequests(db);
}
