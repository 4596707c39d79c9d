import type { z } from 'zod';
import { createLink } from '#server/accounts/email-links.ts';
import { hashPassword } from '#server/accounts/passwords.ts';
import { hashToken } from '#server/accounts/tokens.ts';
import { now } from '#server/platform/clock.ts';
import type { Db } from '#server/platform/db/connect.ts';
import { queueMail } from '#server/platform/mail/queue-mail.ts';
import { Refusal } from '#server/platform/refusal.ts';
import type { signUpSchema } from '#shared/schemas/account.ts';
import { verifyLetter } from './letters.ts';

const alreadyRegistered = (): Refusal =>
  new Refusal('CONFLICT', 'An account with this email already exists. Try signing in instead.');

/**
 * Until an address is verified, anyone may sign up with it. Each attempt's password and name
 * travel with its own link, so an earlier or later attempt by someone else gains them nothing.
 */
export async function signUp(
  db: Db,
  { email, password, fullName, next }: z.output<typeof signUpSchema>,
  browserToken: string,
): Promise<void> {
  const passwordHash = await hashPassword(password);

  await db.transaction().execute(async (tx) => {
    const { id: userId } = await tx
      .insertInto('users')
      .values({ email, passwordHash, createdAt: now() })
      .onConflict((user) =>
        user.column('email').doUpdateSet({ passwordHash }).where('users.verifiedAt', 'is', null),
      )
      .returning('id')
      .executeTakeFirstOrThrow(alreadyRegistered);

    const browserHash = hashToken(browserToken);
    const token = await createLink(tx, {
      purpose: 'verify',
      userId,
      passwordHash,
      fullName,
      browserHash,
    });
    await queueMail(tx, { to: { userId }, letter: verifyLetter(token, next) });
  });
}
