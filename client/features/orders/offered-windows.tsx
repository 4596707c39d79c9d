import { keepPreviousData, type UseQueryResult } from '@tanstack/react-query';
import type { ComponentProps, ReactNode } from 'react';
import { trpc } from '#client/api/trpc.ts';
import { Notice } from '#client/ui/notice.tsx';
import { ErrorState, LoadingState } from '#client/ui/states.tsx';
import type { PickupWindow } from '#shared/pickup.ts';
import { WindowPicker } from './window-picker.tsx';

type WindowsQuery = UseQueryResult<PickupWindow[] | undefined, unknown>;
type Choice = Omit<ComponentProps<typeof WindowPicker>, 'label' | 'windows'>;

export function useOfferedWindows(orderId: string): WindowsQuery {
  return trpc.checkout.windows.useQuery({ orderId }, { placeholderData: keepPreviousData });
}

/** The picker for a buyer's order, or the reason why there is nothing to pick from. */
export function OfferedWindows({ query, ...choice }: Choice & { query: WindowsQuery }): ReactNode {
  if (query.data?.length === 0)
    return <Notice tone="heed">No pickup window is open right now. Please check back soon.</Notice>;
  if (query.data) return <WindowPicker label="Pickup window" windows={query.data} {...choice} />;
  if (query.isError)
    return <ErrorState message="Failed to load pickup options." onRetry={query.refetch} />;
  return <LoadingState label="Loading pickup windows..." />;
}
