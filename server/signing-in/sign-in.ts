import { hashPassword, passwordMatches } from '#server/accounts/passwords.ts';
import type { Db } from '#server/platform/db/connect.ts';
import { Refusal } from '#server/platform/refusal.ts';

/** Returns the id of the user whose address and password these are. */
export async function checkSignIn(
  db: Db,
  { email, password }: { email: string; password: string },
): Promise<string> {
  const user = await db
    .selectFrom('users')
    .select(['id', 'passwordHash', 'verifiedAt'])
    .where('email', '=', email)
    .executeTakeFirst();

  // An unknown address costs the same time as a known one.
  if (!user) await hashPassword(password);
  if (!user || !(await passwordMatches(user.passwordHash, password))) {
    throw new Refusal(
      'UNAUTHORIZED',
      'The email or password you entered is incorrect. Please try again.',
    );
  }
  if (!user.verifiedAt) {
    throw new Refusal(
      'FORBIDDEN',
      'Please check your email and click the verification link to activate your account before signing in.',
      'emailNotConfirmed',
    );
  }
  return user.id;
}
