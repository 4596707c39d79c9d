import { Button, Stack } from '@mantine/core';
import { IconPackage } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { trpc } from '#client/api/trpc.ts';
import { OrderCard } from '#client/features/orders/order-card.tsx';
import { EmptyState, ErrorState, LoadingState } from '#client/ui/states.tsx';
import { paths } from '#shared/routes.ts';

export function OrdersTab(): ReactNode {
  const list = trpc.account.orders.useInfiniteQuery(
    {},
    { getNextPageParam: ({ nextCursor }) => nextCursor },
  );
  const orders = list.data?.pages.flatMap(({ rows }) => rows);

  if (!orders && list.isError) {
    return (
      <ErrorState
        title="Error Loading Orders"
        message="Failed to load order history. Please try refreshing the page."
        onRetry={list.refetch}
      />
    );
  }
  if (!orders) return <LoadingState label="Loading orders..." />;
  if (orders.length === 0) {
    return (
      <EmptyState
        icon={<IconPackage stroke={1.5} />}
        title="No orders yet"
        message="What you buy is kept here, with its pickup details."
      >
        <Button component={Link} to={paths.storefront}>
          Start Shopping
        </Button>
      </EmptyState>
    );
  }
  return (
    <Stack>
      {orders.map((order) => (
        <OrderCard key={order.id} order={order} />
      ))}
      {list.hasNextPage && (
        <Button
          variant="subtle"
          loading={list.isFetchingNextPage}
          onClick={() => void list.fetchNextPage()}
        >
          Show Older Orders
        </Button>
      )}
    </Stack>
  );
}
