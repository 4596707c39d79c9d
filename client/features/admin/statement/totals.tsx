import type { ReactNode } from 'react';
import type { Outputs } from '#client/api/trpc.ts';
import { formatAmount } from '#shared/money.ts';
import classes from './totals.module.css';

type Statement = Outputs['admin']['statement'];
type Figures = Statement['totals'] | Statement['rows'][number];

interface Deduction {
  label: string;
  cents: number;
  /** Listed among the totals even when it is nothing. */
  isUsual?: boolean;
}

export function Totals(totals: Figures): ReactNode {
  return (
    <section className={classes.totals} aria-label="Totals">
      <dl className={classes.owed}>
        <Figure label="Released by pickup" amount={formatAmount(totals.releasedCents)} />
        <Figure label="Awaiting pickup" amount={formatAmount(totals.awaitingPickupCents)} />
      </dl>
      <dl className={classes.ledger}>
        <Figure label="Sales" amount={formatAmount(totals.salesCents)} />
        {deductionsOf(totals)
          .filter(({ cents, isUsual }) => cents > 0 || isUsual)
          .map(({ label, cents }) => (
            <Figure
              key={label}
              label={label}
              amount={`${cents > 0 ? '−' : ''}${formatAmount(cents)}`}
            />
          ))}
        <Figure label="Owed to the seller" amount={formatAmount(owedCents(totals))} />
      </dl>
    </section>
  );
}

function Figure({ label, amount }: { label: string; amount: string }): ReactNode {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{amount}</dd>
    </div>
  );
}

export function deductionsOf(figures: Figures): Deduction[] {
  return [
    { label: 'Refunded', cents: figures.refundedCents, isUsual: true },
    { label: 'Refund pending', cents: figures.pendingRefundCents },
    { label: 'Refund failed, still owed', cents: figures.failedRefundCents },
    { label: 'In dispute', cents: figures.disputedCents },
    { label: 'Lost in dispute', cents: figures.lostDisputeCents },
    { label: 'Service fee', cents: figures.serviceFeeCents, isUsual: true },
  ];
}

export function owedCents({ awaitingPickupCents, releasedCents }: Figures): number {
  return awaitingPickupCents + releasedCents;
}
