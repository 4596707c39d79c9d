import type { TimeSpan } from './pickup-time.ts';

export const MAX_PICKUP_WINDOWS = 3;

export interface PickupWindow extends TimeSpan {
  id: string;
  name: string;
}

export interface PickupAddress {
  line1: string;
  line2: string | null;
  city: string;
  state: string;
  zip: string;
  instructions: string | null;
}

export function formatAddress({ line1, line2, city, state, zip }: PickupAddress): string {
  return [line1, line2, city, `${state} ${zip}`].filter(Boolean).join(', ');
}
