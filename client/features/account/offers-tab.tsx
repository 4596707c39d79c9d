import { Button, Stack } from '@mantine/core';
import { IconTag } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { trpc } from '#client/api/trpc.ts';
import { OfferCard } from '#client/features/offers/offer-card.tsx';
import { EmptyState, ErrorState, LoadingState } from '#client/ui/states.tsx';
import { paths } from '#shared/routes.ts';

export function OffersTab(): ReactNode {
  const { data: offers, isError, refetch } = trpc.offers.mine.useQuery();

  if (!offers && isError) return <ErrorState message="Failed to fetch offers." onRetry={refetch} />;
  if (!offers) return <LoadingState label="Loading offers..." />;
  if (offers.length === 0) {
    return (
      <EmptyState
        icon={<IconTag stroke={1.5} />}
        title="No offers made yet."
        message="Open any piece and name your price."
      >
        <Button component={Link} to={paths.items}>
          Browse Items
        </Button>
      </EmptyState>
    );
  }
  return (
    <Stack>
      {offers.map((offer) => (
        <OfferCard key={offer.id} offer={offer} />
      ))}
    </Stack>
  );
}
