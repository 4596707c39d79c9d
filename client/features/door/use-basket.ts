import { useMemo } from 'react';
import { personalStore, usePersonal } from '#client/features/auth/personal-store.ts';
import { doorMethods, type DoorMethod } from '#shared/door-sale.ts';
import type { OddPiece } from '#shared/schemas/door-sale.ts';

export interface Terms {
  /** As typed. Blank stands for the sum of the tags. */
  price: string;
  includesTax: boolean;
  method: DoorMethod;
}

interface Contents {
  productIds: string[];
  oddsAndEnds: OddPiece[];
}

export interface Basket extends Contents, Terms {
  count: number;
  /** A price that was agreed for other pieces no longer stands, so this forgets it. */
  fill: (change: (old: Contents) => Partial<Contents>) => void;
  add: (productId: string) => void;
  agree: (change: Partial<Terms>) => void;
  empty: () => void;
}

export const blankTerms: Terms = { price: '', includesTax: false, method: 'cash' };

/** The sale that is under way at a home's door. The browser keeps it, as each scan may open a new tab. */
export function useBasket(homeId: string): Basket {
  const store = useMemo(
    () => personalStore({ name: `door-sale:${homeId}`, keptBy: 'browser', parse }),
    [homeId],
  );
  const [kept, update] = usePersonal(store);
  const fill: Basket['fill'] = (change) => update((old) => ({ ...old, ...change(old), price: '' }));

  return {
    ...kept,
    count: kept.productIds.length + kept.oddsAndEnds.length,
    fill,
    add(id) {
      if (!kept.productIds.includes(id))
        fill(({ productIds }) => ({ productIds: [...new Set([...productIds, id])] }));
    },
    agree: (change) => update((old) => ({ ...old, ...change })),
    empty: () => update(() => store.empty),
  };
}

function parse(stored: unknown): Contents & Terms {
  const kept = (stored ?? {}) as Partial<Contents & Terms>;
  return {
    productIds: Array.isArray(kept.productIds) ? kept.productIds : [],
    oddsAndEnds: Array.isArray(kept.oddsAndEnds) ? kept.oddsAndEnds : [],
    price: typeof kept.price === 'string' ? kept.price : blankTerms.price,
    includesTax: kept.includesTax === true,
    method: doorMethods.find((method) => method === kept.method) ?? blankTerms.method,
  };
}
