import { useNow } from '#client/ui/time-left.tsx';
import { isActiveOrder } from '#shared/order.ts';
import { isOver } from '#shared/pickup.ts';
import type { Order } from './order.ts';

/** Whether the order is still to be collected, and its window was missed or has ended. */
export function useMustRebook({ status, noShowAt, pickupWindow }: Order): boolean {
  const now = new Date(useNow());
  return isActiveOrder(status) && (noShowAt !== null || isOver(pickupWindow, now));
}
