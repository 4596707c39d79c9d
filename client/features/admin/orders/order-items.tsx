import type { ReactNode } from 'react';
import { Photo } from '#client/ui/photo.tsx';
import { formatAmount } from '#shared/money.ts';
import { RefundBadge } from '../refunds/refund-list.tsx';
import classes from './orders.module.css';
import type { SellerOrder } from './seller-order.ts';

/** Each piece, with the room to fetch it from. A refunded one is struck out: it stays behind. */
export function OrderItems({ order }: { order: SellerOrder }): ReactNode {
  return (
    <ul className={classes.items} aria-label="Items">
      {order.items.map(({ productId, title, photoId, roomTitle, priceCents, refundStatus }) => (
        <li key={productId}>
          <Photo photoId={photoId} alt="" width={64} sizes="64px" />
          <div>
            <p>{refundStatus ? <s>{title}</s> : title}</p>
            {refundStatus ? <RefundBadge status={refundStatus} /> : <small>{roomTitle}</small>}
          </div>
          <span>{formatAmount(priceCents)}</span>
        </li>
      ))}
    </ul>
  );
}
