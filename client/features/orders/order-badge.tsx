import { Badge } from '@mantine/core';
import type { ReactNode } from 'react';
import { orderStatusLabels, type OrderStatus } from '#shared/order.ts';

const colors: Record<OrderStatus, string> = {
  pending: 'yellow',
  paid: 'green',
  processing: 'blue',
  awaiting_pickup: 'orange',
  completed: 'forest',
  cancelled: 'gray',
};

export function OrderBadge({ status }: { status: OrderStatus }): ReactNode {
  return <Badge color={colors[status]}>{orderStatusLabels[status]}</Badge>;
}
