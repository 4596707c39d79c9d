import { Alert } from '@mantine/core';
import type { ReactNode } from 'react';
import type { SellerOrder } from './seller-order.ts';

const notices = {
  open: {
    color: 'red',
    title: 'Payment disputed',
    text: 'The buyer’s bank has taken the payment back for now. Answer the dispute in your Stripe dashboard, and hand nothing over until it is decided.',
  },
  lost: {
    color: 'red',
    title: 'Dispute lost',
    text: 'The bank kept the money for the buyer, so there is nothing to refund.',
  },
  won: { color: 'green', title: 'Dispute won', text: 'The money is yours again.' },
};

export function DisputeNotice({ order: { disputeStatus } }: { order: SellerOrder }): ReactNode {
  if (!disputeStatus) return null;
  const { color, title, text } = notices[disputeStatus];
  return (
    <Alert color={color} title={title} role="note">
      {text}
    </Alert>
  );
}
