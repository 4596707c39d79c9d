import { sql } from 'kysely';
import type { Mailbox } from '#server/accounts/mailboxes.ts';
import type { LockedProduct } from '#server/catalog/lock-products.ts';
import { fromNow, now } from '#server/platform/clock.ts';
import type { Tx } from '#server/platform/db/connect.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { DAY, HOUR } from '#shared/duration.ts';
import type { TimeSpan } from '#shared/pickup-time.ts';

const MAX_HOLD_PERIODS = 3;
const COOLING_OFF = HOUR;

/** It counts time held and not checkouts begun, so going back to the cart a few times costs nothing. */
export async function refuseHoarding(
  tx: Tx,
  { accountIds }: Mailbox,
  products: LockedProduct[],
  holdMs: number,
): Promise<void> {
  const holds = await tx
    .selectFrom('claims')
    .innerJoin('orders', 'orders.id', 'claims.orderId')
    .select([
      'productId',
      'orders.createdAt as startsAt',
      sql<Date>`least(released_at, hold_expires_at, ${now()})`.as('endsAt'),
    ])
    .where(
      'productId',
      'in',
      products.map(({ id }) => id),
    )
    .where('kind', '=', 'hold')
    .where('buyerId', 'in', accountIds)
    .where('offerId', 'is', null)
    .where('claims.createdAt', '>', fromNow(-DAY - MAX_HOLD_PERIODS * holdMs))
    .orderBy('claims.createdAt', 'desc')
    .execute();

  const hoarded = products.find(
    ({ id }) =>
      heldInARow(holds.filter(({ productId }) => productId === id)) >= MAX_HOLD_PERIODS * holdMs,
  );
  if (hoarded) {
    throw new Refusal(
      'TOO_MANY_REQUESTS',
      `You have held “${hoarded.title}” several times without paying. To give others a turn, please wait an hour before trying again.`,
    );
  }
}

/** The time held since the last full pause, given holds from newest to oldest. */
function heldInARow(holds: TimeSpan[]): number {
  let total = 0;
  let next = now();
  for (const { startsAt, endsAt } of holds) {
    if (next.getTime() - endsAt.getTime() >= COOLING_OFF) break;
    total += endsAt.getTime() - startsAt.getTime();
    next = startsAt;
  }
  return total;
}
