import type { ReactNode } from 'react';
import type { Item } from '#client/features/catalog/catalog-types.ts';

export function MakeOfferDialog(_: {
  item: Item;
  opened: boolean;
  onClose: () => void;
}): ReactNode {
  return null;
}
