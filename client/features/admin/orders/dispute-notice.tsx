import type { ReactNode } from 'react';
import type { SellerOrder } from '#client/features/orders/seller-order.ts';
import { Notice } from '#client/ui/notice.tsx';
import { isTakenBack } from '#shared/order.ts';

const notices = {
  open: 'Payment disputed. The buyer’s bank has taken it back for now. Answer in your Stripe dashboard, and hand nothing over until it is decided.',
  lost: 'Dispute lost. The bank kept the money for the buyer, so there is nothing to refund.',
  won: 'Dispute won. The money is yours again.',
};

export function DisputeNotice({ order }: { order: SellerOrder }): ReactNode {
  if (!order.disputeStatus) return null;
  return (
    <Notice tone={isTakenBack(order) ? 'problem' : 'good'}>{notices[order.disputeStatus]}</Notice>
  );
}
