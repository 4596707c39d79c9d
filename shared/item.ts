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
