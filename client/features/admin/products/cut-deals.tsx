import type { BoxProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { trpc, type Outputs } from '#client/api/trpc.ts';
import { Notice } from '#client/ui/notice.tsx';
import { formatPrice } from '#shared/money.ts';

type Deal = Outputs['admin']['offers']['deals'][number];

interface CutDealsProps extends BoxProps {
  /** The asking price that a deal's piece is about to have, or null if it is not changing. */
  askingCentsFor: (deal: Deal) => number | null;
}

/** A deal never costs more than the asking price. This warns of each that a new price would cut. */
export function CutDeals({ askingCentsFor, ...box }: CutDealsProps): ReactNode {
  const deals = trpc.admin.offers.deals.useQuery().data;
  return deals?.map((deal) => {
    const cents = askingCentsFor(deal);
    if (!cents || cents >= deal.priceCents) return null;
    return (
      <Notice key={deal.productId} tone="heed" {...box}>
        {describeCut(deal, cents)}
      </Notice>
    );
  });
}

export function describeCut(
  { buyerName, priceCents, title }: Pick<Deal, 'buyerName' | 'priceCents' | 'title'>,
  askingCents: number,
): string {
  return `${buyerName} has agreed to pay ${formatPrice(priceCents)} for “${title}”, and would pay only ${formatPrice(askingCents)}.`;
}
