import type { Outputs } from '#client/api/trpc.ts';

export type Order = Outputs['checkout']['order'];

/** Money that arrived too late pays for nothing, and shows only as its refund. */
export function wasCharged(order: Order): boolean {
  return order.paidAt !== null || order.refunds.length > 0;
}
