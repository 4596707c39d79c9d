import { sum } from '#shared/pricing.ts';
import { findBrokenBundles } from '../support/broken-bundles.ts';
import { findMixedHomes } from '../support/mixed-homes.ts';
import type { Scene } from './scene.ts';

export type Books = Awaited<ReturnType<typeof readBooks>>;

/** Everything that the shop, Stripe, Postmark and the people have on record. */
export async function readBooks({ rig, seller, witness }: Scene) {
  const { db, standIns } = rig;
  const statement = await seller.admin.statement();
  for (let cursor = statement.nextCursor; cursor !== null;) {
    const page = await seller.admin.statement({ cursor });
    statement.rows.push(...page.rows);
    cursor = page.nextCursor;
  }

  const orders = await db
    .selectFrom('orders')
    .leftJoin('users', 'users.id', 'buyerId')
    .selectAll('orders')
    .select('email')
    .execute();
  const ledger = await standIns.ledger();
  const payments = new Map(ledger.map((entry) => [entry.paymentIntentId, entry]));
  const refunds = await db.selectFrom('refunds').selectAll().orderBy('createdAt').execute();

  /** What the box should hold of a sale at the door, by the word of whoever took the money. */
  function inTheBox({ id, buyerName }: (typeof orders)[number]) {
    const paid = witness.paidAtDoor.get(buyerName ?? '');
    if (!paid) return undefined;
    const own = refunds.filter(({ orderId }) => orderId === id);
    const refundedCents = sum(own.map(({ amountCents }) => amountCents));
    const { method, priceCents: chargedCents } = paid;
    return { method, chargedCents, refundedCents, balanceCents: chargedCents - refundedCents };
  }

  return {
    witness,
    statement,
    ledger,
    balanceAtStripe: await standIns.balance(),
    entries: await db.selectFrom('ledger').selectAll().execute(),
    unposted: await db.selectFrom('unpostedOrders').selectAll().execute(),
    orders: orders.map((order) => ({
      ...order,
      atStripe: payments.get(order.paymentIntentId ?? ''),
      atDoor: inTheBox(order),
    })),
    items: await db.selectFrom('orderItems').selectAll().execute(),
    claims: await db.selectFrom('claims').selectAll().where('releasedAt', 'is', null).execute(),
    refunds,
    disputes: await db.selectFrom('disputes').selectAll().execute(),
    history: await db.selectFrom('orderEvents').selectAll().execute(),
    offers: await db.selectFrom('offers').selectAll().execute(),
    brokenBundles: await findBrokenBundles(db),
    products: await db.selectFrom('products').select('title').execute(),
    messages: await db.selectFrom('messages').select('body').execute(),
    jobs: await db.selectFrom('jobs').selectAll().execute(),
    mail: await standIns.mailbox(undefined, Number.MAX_SAFE_INTEGER),
    mixedHomes: await findMixedHomes(db),
    outages: rig.databaseOutages,
    log: rig.log(),
  };
}
