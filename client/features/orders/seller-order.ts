import type { Outputs } from '#client/api/trpc.ts';
import { SECOND } from '#shared/duration.ts';

export type SellerOrder = Outputs['admin']['orders']['get'];

/** Changes also arrive live. This covers a stream that has stalled without a word. */
export const ORDER_REFRESH_MS = 30 * SECOND;
