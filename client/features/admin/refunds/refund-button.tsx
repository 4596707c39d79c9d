import { Button } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import type { SellerOrder } from '#client/features/orders/seller-order.ts';
import { isTakenBack } from '#shared/dispute.ts';
import { RefundDialog } from './refund-dialog.tsx';

interface RefundButtonProps {
  order: SellerOrder;
  /** Starts with every item chosen, which cancels the order. */
  cancels?: boolean;
}

export function RefundButton({ order, cancels = false }: RefundButtonProps): ReactNode {
  // The order as it was when the dialog opened, so that the sums cannot change under the seller.
  const [seen, setSeen] = useState<SellerOrder>();
  const canRefund = order.refundableCents > 0 && !isTakenBack(order);

  return (
    <>
      {canRefund && (
        <Button variant="default" onClick={() => setSeen(order)}>
          {cancels ? 'Cancel and Refund' : 'Refund'}
        </Button>
      )}
      {seen && (
        <RefundDialog order={seen} startsWhole={cancels} onClose={() => setSeen(undefined)} />
      )}
    </>
  );
}
