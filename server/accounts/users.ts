import type { z } from 'zod';
import type { Db } from '#server/platform/db/connect.ts';
import type { profileSchema } from '#shared/schemas/account.ts';

export async function updateProfile(
  db: Db,
  userId: string,
  changes: z.output<typeof profileSchema>,
): Promise<void> {
  await db
    .updateTable('users')
    .set({ ...changes, id: userId })
    .where('id', '=', userId)
    .execute();
}
