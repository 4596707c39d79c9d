import { sql } from 'kysely';
import { fromNow, now } from '#server/clock.ts';
import { Refusal } from '#server/refusal.ts';
import type { Services } from '#server/services.ts';
import { HOUR, MINUTE } from '#shared/duration.ts';
import { hashToken } from './tokens.ts';

// An address gets more than an account, since a whole open house may share one Wi-Fi network.
const limits = {
  signIn: { perAccount: 10, perAddress: 60, windowMs: 5 * MINUTE, what: 'sign in attempts' },
  signUp: { perAccount: 5, perAddress: 30, windowMs: 15 * MINUTE, what: 'sign up attempts' },
  useLink: { perAccount: 10, perAddress: 60, windowMs: 15 * MINUTE, what: 'attempts' },
  reset: { perAccount: 5, perAddress: 20, windowMs: 15 * MINUTE, what: 'password reset requests' },
  lead: { perAccount: 3, perAddress: 20, windowMs: HOUR, what: 'submissions' },
  message: { perAccount: 20, perAddress: 100, windowMs: 10 * MINUTE, what: 'messages' },
  offer: { perAccount: 30, perAddress: 150, windowMs: 10 * MINUTE, what: 'offers' },
  checkout: { perAccount: 40, perAddress: 200, windowMs: 10 * MINUTE, what: 'checkout attempts' },
  confirm: { perAccount: 200, perAddress: 1000, windowMs: 10 * MINUTE, what: 'payment checks' },
};

export type LimitedAction = keyof typeof limits;

/** Counts an attempt, in the database so that every process shares the count. */
export async function countAttempt(
  services: Services,
  action: LimitedAction,
  who: { account: string; address: string },
): Promise<void> {
  if (!services.config.limitsRates) return;
  const { perAccount, perAddress, windowMs, what } = limits[action];

  // An address that is over its limit stops counting against accounts, or it could lock them all.
  const isOver =
    (await increment(services, keyOf(action, 'address', who.address), windowMs)) > perAddress ||
    (await increment(services, keyOf(action, 'account', who.account), windowMs)) > perAccount;
  if (isOver) {
    const wait = windowMs < HOUR ? 'a few minutes' : 'an hour';
    throw new Refusal(
      'TOO_MANY_REQUESTS',
      `Too many ${what}. Please wait ${wait} before trying again.`,
    );
  }
}

export async function forgetAttempts(
  { db }: Services,
  action: LimitedAction,
  account: string,
): Promise<void> {
  await db
    .deleteFrom('rateLimits')
    .where('key', '=', keyOf(action, 'account', account))
    .execute();
}

async function increment({ db }: Services, key: string, windowMs: number): Promise<number> {
  const isRunning = sql`rate_limits.resets_at > ${now()}`;
  const { attempts } = await db
    .insertInto('rateLimits')
    .values({ key, attempts: 1, resetsAt: fromNow(windowMs) })
    .onConflict((row) =>
      row.column('key').doUpdateSet({
        attempts: sql`case when ${isRunning} then rate_limits.attempts + 1 else 1 end`,
        resetsAt: sql`case when ${isRunning} then rate_limits.resets_at else excluded.resets_at end`,
      }),
    )
    .returning('attempts')
    .executeTakeFirstOrThrow();
  return attempts;
}

function keyOf(action: LimitedAction, kind: 'account' | 'address', who: string): string {
  return hashToken(`${action} ${kind} ${who}`);
}
