import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Photo } from '#client/ui/photo.tsx';
import { formatAmount } from '#shared/money.ts';
import type { Order } from './order.ts';
import classes from './orders.module.css';
import { RefundBadge } from './refund-badge.tsx';

interface OrderItemsProps extends Pick<Order, 'items'> {
  /** For the seller, who has to fetch each piece. */
  showsRooms?: boolean;
}

/** A refunded piece is struck out: it stays behind. */
export function OrderItems({ items, showsRooms }: OrderItemsProps): ReactNode {
  return (
    <ul aria-label="Items" className={classes.items}>
      {items.map(
        ({ productId, title, priceCents, photoId, roomTitle, refundStatus, isPriceKept }) => (
          <li key={productId}>
            <Photo photoId={photoId} alt="" ratio={4 / 3} width={72} sizes="72px" />
            <span className={classes.itemTitle}>
              {refundStatus ? <s>{title}</s> : title}
              {refundStatus && <RefundBadge status={isPriceKept ? 'kept' : refundStatus} />}
              {showsRooms && roomTitle && !refundStatus && (
                <Text span c="dimmed" size="sm">
                  {roomTitle}
                </Text>
              )}
            </span>
            <span>{formatAmount(priceCents)}</span>
          </li>
        ),
      )}
    </ul>
  );
}
