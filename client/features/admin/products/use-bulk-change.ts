import { useState } from 'react';
import { trpc, type Outputs } from '#client/api/trpc.ts';
import { useOnce } from '#client/features/retries/use-once.ts';
import { MAX_CART_ITEMS } from '#shared/item.ts';
import { countOf } from '#shared/plural.ts';
import type { BulkChange } from '#shared/schemas/product.ts';
import { useChange } from '../panel/use-change.ts';
import type { Outcome } from './selection-bar.tsx';

type BulkResult = Outputs['admin']['products']['bulk'];

export const actionLabels = {
  publish: 'Publish',
  hide: 'Hide',
  markSoldElsewhere: 'Mark Sold Elsewhere',
  relist: 'Relist',
} as const;

export type SimpleAction = keyof typeof actionLabels;

type OwnerAction = 'markShopStock' | 'markOwners';

const opposites: Record<SimpleAction | OwnerAction, SimpleAction | OwnerAction> = {
  publish: 'hide',
  hide: 'publish',
  markSoldElsewhere: 'relist',
  relist: 'markSoldElsewhere',
  markShopStock: 'markOwners',
  markOwners: 'markShopStock',
};

const pastTense: Record<BulkChange['action'], string> = {
  publish: 'published',
  hide: 'hidden',
  markSoldElsewhere: 'marked sold elsewhere',
  relist: 'relisted',
  markShopStock: 'marked as shop stock',
  markOwners: 'marked as the owner’s',
  reduce: 'reduced',
  restorePrices: 'back at the earlier price',
};

export interface Bulk {
  apply: (change: BulkChange) => void;
  isPending: boolean;
  /** Of the last change, until it is dismissed. */
  outcome: Outcome | undefined;
  /** For a change to the selection that was made some other way. */
  report: (outcome: Outcome) => void;
  dismiss: () => void;
}

export function useBulkChange(onChanged: () => void, onRecordPrice: (ids: string[]) => void): Bulk {
  const [outcome, setOutcome] = useState<Outcome>();
  const { mutate, isPending } = useOnce(
    trpc.useUtils().client.admin.products.bulk.mutate,
    useChange('Failed to update product'),
  );

  function report(latest: Outcome): void {
    setOutcome(latest);
    onChanged();
  }

  function apply(change: BulkChange, isUndo = false): void {
    mutate(change, {
      onSuccess: ({ changed, skipped }) => {
        const reverse = changed.length > 0 && !isUndo ? reverseOf(change, changed) : undefined;
        const ids = changed.map(({ id }) => id);
        const canBePriced =
          change.action === 'markSoldElsewhere' &&
          !isUndo &&
          ids.length > 0 &&
          ids.length <= MAX_CART_ITEMS;
        report({
          summary: `${countOf(changed.length, 'item')} ${pastTense[change.action]}.`,
          skipped,
          undo: reverse && (() => apply(reverse, true)),
          ...(canBePriced && {
            next: { label: 'Record the Price', take: () => onRecordPrice(ids) },
          }),
        });
      },
    });
  }

  return { apply, isPending, outcome, report, dismiss: () => setOutcome(undefined) };
}

function reverseOf({ action }: BulkChange, changed: BulkResult['changed']): BulkChange | undefined {
  if (action === 'restorePrices') return undefined;
  const ids = changed.map(({ id }) => id);
  if (action !== 'reduce') return { action: opposites[action], ids };

  const earlier = changed.map(({ id, previousAskingCents }) => [id, previousAskingCents] as const);
  const reduced = changed.map(({ id, askingCents }) => [id, askingCents] as const);
  return {
    action: 'restorePrices',
    ids,
    askingCents: Object.fromEntries(earlier),
    seenCents: Object.fromEntries(reduced),
    history: Object.fromEntries(changed.map(({ id, previousHistory }) => [id, previousHistory])),
  };
}
