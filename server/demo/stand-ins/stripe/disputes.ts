import { type Dispute, newId, unixNow } from './objects.ts';
import { chargeIdOf, lockPayment } from './payment-intents.ts';
import { findRecord, saveRecord } from './records.ts';
import type { Change } from './webhooks.ts';

const secondsToRespond = 7 * 24 * 60 * 60;

export async function openDispute(change: Change, paymentIntentId: string): Promise<Dispute> {
  const { intent } = await lockPayment(change, paymentIntentId);
  const dispute: Dispute = {
    id: newId('du'),
    object: 'dispute',
    payment_intent: intent.id,
    charge: chargeIdOf(intent),
    amount: intent.amount,
    currency: intent.currency,
    status: 'needs_response',
    reason: 'fraudulent',
    evidence_details: { due_by: unixNow() + secondsToRespond },
    created: unixNow(),
  };
  await saveRecord(change.store, dispute);
  change.announce('charge.dispute.created', dispute);
  return dispute;
}

export async function closeDispute(
  change: Change,
  id: string,
  outcome: 'won' | 'lost',
): Promise<Dispute> {
  const dispute = { ...(await findRecord(change.store, 'disputes', id)), status: outcome };
  await saveRecord(change.store, dispute);
  change.announce('charge.dispute.closed', dispute);
  return dispute;
}
