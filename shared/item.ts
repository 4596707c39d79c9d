export const conditions = ['poor', 'fair', 'good', 'very_good', 'excellent'] as const;
export type Condition = (typeof conditions)[number];

export const conditionLabels: Record<Condition, string> = {
  poor: 'Poor',
  fair: 'Fair',
  good: 'Good',
  very_good: 'Very Good',
  excellent: 'Excellent',
};

export type Availability = 'available' | 'held' | 'sold';

export const itemSorts = ['featured', 'price-low', 'price-high'] as const;

export const MIN_ASKING_CENTS = 1_00;
export const MAX_ASKING_CENTS = 100_000_00;
export const MAX_RETAIL_CENTS = 1_000_000_00;
export const MAX_ITEM_PHOTOS = 8;
export const MAX_CART_ITEMS = 100;
export const ITEMS_PER_PAGE = 24;

/**
 * An item without a retail price stores its asking price there, and the two move together.
 * Otherwise a price cut would show shoppers a retail price that nobody ever gave.
 */
export function retailAfter(
  before: { askingCents: number; retailCents: number } | undefined,
  { askingCents, retailCents }: { askingCents: number; retailCents?: number | null },
): number {
  if (retailCents !== undefined) return retailCents ?? askingCents;
  return before && hasRetailPrice(before) ? before.retailCents : askingCents;
}

export function hasRetailPrice(item: { askingCents: number; retailCents: number }): boolean {
  return item.retailCents !== item.askingCents;
}
