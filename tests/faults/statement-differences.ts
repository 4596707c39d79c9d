import type { Books } from './books.ts';
import { SERVICE_FEE_BASIS_POINTS } from './scene.ts';

type Figures = Books['statement']['totals'];

/** Works out each line of the statement afresh from Stripe's ledger, and yields what differs. */
export function* statementDifferences(books: Books): Iterable<string> {
  const expected = books.orders
    .filter(({ paidAt }) => paidAt)
    .map((order) => ({ orderId: order.id, figures: expectedFigures(books, order) }));

  for (const { orderId, figures } of expected) {
    const line = books.statement.rows.find((row) => row.orderId === orderId);
    for (const [name, cents] of Object.entries(figures) as [keyof Figures, number][]) {
      if (line?.[name] !== cents)
        yield `order ${orderId}: ${name} is ${line?.[name]}, not ${cents}`;
    }
  }
  for (const [name, cents] of Object.entries(books.statement.totals) as [keyof Figures, number][]) {
    const total = sum(expected.map(({ figures }) => figures[name]));
    if (cents !== total) yield `in all, ${name} is ${cents}, not ${total}`;
  }
}

function expectedFigures(
  { refunds, items }: Books,
  { id, status, atStripe }: Books['orders'][number],
): Figures {
  const { chargedCents = 0, refunds: sent = [], disputes = [] } = atStripe ?? {};
  const refunded = (state: string) =>
    sum(sent.filter((refund) => refund.status === state).map(({ amount }) => amount));
  const unrefunded = chargedCents - refunded('succeeded') - refunded('pending');
  const inTheBank = disputes.some((dispute) => dispute.status === 'lost') ? 0 : unrefunded;

  // Of a cancelled order the seller keeps only the fees. The rest is the buyer's.
  const fees = sum(
    refunds
      .filter((refund) => refund.orderId === id && refund.status !== 'failed')
      .map(({ feeCents }) => feeCents),
  );
  // Of any other, an item whose refund failed is the buyer's.
  const failed = refunds.filter((refund) => refund.orderId === id && refund.status === 'failed');
  const unreturned = sum(
    items
      .filter(({ refundId }) => failed.some((refund) => refund.id === refundId))
      .map(({ priceCents }) => priceCents),
  );
  const earned =
    status === 'cancelled' ? Math.min(fees, inTheBank) : Math.max(0, inTheBank - unreturned);
  const serviceFeeCents = Math.round((earned * SERVICE_FEE_BASIS_POINTS) / 10_000);
  const isReleased = status === 'completed' || status === 'cancelled';

  return {
    salesCents: chargedCents,
    refundedCents: refunded('succeeded'),
    pendingRefundCents: refunded('pending'),
    failedRefundCents: inTheBank - earned,
    lostDisputeCents: unrefunded - inTheBank,
    serviceFeeCents,
    awaitingPickupCents: isReleased ? 0 : earned - serviceFeeCents,
    releasedCents: isReleased ? earned - serviceFeeCents : 0,
  };
}

function sum(amounts: number[]): number {
  return amounts.reduce((total, amount) => total + amount, 0);
}
