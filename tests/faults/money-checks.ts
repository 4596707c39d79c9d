import { isActiveOrder } from '#shared/order.ts';
import { sum } from '#shared/pricing.ts';
import type { Books } from './books.ts';
import { SERVICE_FEE_BASIS_POINTS } from './scene.ts';

// These hold the shop's figures against the money that Stripe has, and know nothing of how it posts.

export function* stripeAccountDifferences(books: Books): Iterable<string> {
  const { entries, orders, balanceAtStripe, unposted } = books;
  const inStripe = (some: Books['entries']) =>
    sum(some.filter(({ toAccount }) => toAccount === 'stripe').map(({ cents }) => cents)) -
    sum(some.filter(({ fromAccount }) => fromAccount === 'stripe').map(({ cents }) => cents));

  if (inStripe(entries) !== balanceAtStripe)
    yield `the ledger has ${inStripe(entries)} at Stripe, whose balance is ${balanceAtStripe}`;
  for (const { id, atStripe } of orders) {
    const posted = inStripe(entries.filter(({ orderId }) => orderId === id));
    if (posted !== (atStripe?.balanceCents ?? 0))
      yield `order ${id} has ${posted} at Stripe, which holds ${atStripe?.balanceCents} of it`;
  }
  for (const { orderId } of unposted) yield `order ${orderId} is not posted`;
  for (const { orderId } of entries.filter(({ kind }) => kind === 'catch_up'))
    yield `order ${orderId} was posted only after its change had committed`;
}

export function* statementDifferences({ orders, refunds, statement }: Books): Iterable<string> {
  for (const { id, status, paidAt, atStripe } of orders) {
    if (!paidAt || !atStripe) continue;
    const line = statement.rows.find(({ orderId }) => orderId === id);
    if (!line) {
      yield `order ${id} is on no line`;
      continue;
    }
    const earned = line.serviceFeeCents + line.awaitingPickupCents + line.releasedCents;
    const rules = {
      'the sale is what was charged': line.salesCents === atStripe.chargedCents,
      'its refunds are Stripe’s':
        line.refundedCents + line.pendingRefundCents === atStripe.refundedCents,
      'what Stripe holds is earned, unless it is the buyer’s':
        earned === Math.max(0, atStripe.balanceCents - line.failedRefundCents),
      'the buyer is owed money only after a failed refund or a cancellation':
        line.failedRefundCents === 0 ||
        status === 'cancelled' ||
        refunds.some((refund) => refund.orderId === id && refund.status === 'failed'),
      'the fee is its percentage to the nearest cent':
        Math.abs(line.serviceFeeCents - (earned * SERVICE_FEE_BASIS_POINTS) / 10_000) <= 0.5,
      'money is held until the order is over, and no longer':
        (isActiveOrder(status) ? line.releasedCents : line.awaitingPickupCents) === 0,
    };
    for (const [rule, holds] of Object.entries(rules))
      if (!holds) yield `order ${id} breaks “${rule}”: ${JSON.stringify(line)}`;
  }
}
