import { Badge } from '@mantine/core';
import type { ReactNode } from 'react';
import { Photo } from '#client/ui/photo.tsx';
import { formatAmount } from '#shared/money.ts';
import type { Order } from './order.ts';
import classes from './orders.module.css';

export function OrderItems({ items }: Pick<Order, 'items'>): ReactNode {
  return (
    <ul aria-label="Items" className={classes.items}>
      {items.map(({ productId, title, priceCents, photoId, refundStatus }) => (
        <li key={productId}>
          <Photo photoId={photoId} alt="" ratio={4 / 3} width={72} sizes="72px" />
          <span className={classes.itemTitle}>
            {title}
            {refundStatus === 'succeeded' && <Badge color="gray">Refunded</Badge>}
            {refundStatus === 'failed' && <Badge color="red">Refund failed</Badge>}
            {refundStatus === 'pending' && <Badge color="yellow">Refund pending</Badge>}
          </span>
          <span>{formatAmount(priceCents)}</span>
        </li>
      ))}
    </ul>
  );
}
