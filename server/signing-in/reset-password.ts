import type { Viewer } from '#server/accounts/actor.ts';
import { createLink, findLink, useUpLinks } from '#server/accounts/email-links.ts';
import { hashPassword } from '#server/accounts/passwords.ts';
import { endAllSessions } from '#server/accounts/sessions.ts';
import { setPassword } from '#server/accounts/users.ts';
import type { Db } from '#server/platform/db/connect.ts';
import { queueMail } from '#server/platform/mail/queue-mail.ts';
import { Refusal } from '#server/platform/refusal.ts';
import type { Services } from '#server/platform/services.ts';
import { recoveryLetter } from './letters.ts';
import { welcomeIfNew } from './verify-email.ts';

/** Answers the same whether or not the address has an account. */
export async function sendRecoveryLink(db: Db, email: string): Promise<void> {
  await db.transaction().execute(async (tx) => {
    const user = await tx
      .selectFrom('users')
      .select('id')
      .where('email', '=', email)
      .executeTakeFirst();
    if (!user) return;
    const token = await createLink(tx, { purpose: 'recovery', userId: user.id });
    await queueMail(tx, { to: { userId: user.id }, letter: recoveryLetter(token) });
  });
}

/** For the holder of a recovery link, or else for whoever is signed in. */
export async function resetPassword(
  { db, config }: Services,
  { token, password }: { token?: string; password: string },
  viewer: Viewer | null,
): Promise<void> {
  const link = token === undefined ? undefined : await findLink(db, 'recovery', token);
  const userId = link?.userId ?? viewer?.id;
  if (!userId)
    throw new Refusal('UNAUTHORIZED', 'Open the link in your reset email, or sign in first.');
  const passwordHash = await hashPassword(password);

  await db.transaction().execute(async (tx) => {
    await useUpLinks(tx, userId, link);
    await setPassword(tx, userId, { passwordHash });
    // A recovery link proves the address as well as a verification link does.
    await welcomeIfNew(tx, userId, config.primaryAdminEmail);
    await endAllSessions(tx, userId);
  });
}
