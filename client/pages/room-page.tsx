import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router-dom';
import { isRefusal, trpc } from '#client/api/trpc.ts';
import { PausedNotice } from '#client/features/catalog/paused-notice.tsx';
import { RoomView } from '#client/features/rooms/room-view.tsx';
import { Page } from '#client/ui/page.tsx';
import { EmptyState, ErrorState, LoadingState } from '#client/ui/states.tsx';
import { paths } from '#shared/routes.ts';

export default function RoomPage(): ReactNode {
  const { roomId = '' } = useParams();
  const { data: room, error, refetch } = trpc.shop.room.useQuery({ id: roomId });

  if (isRefusal(error)) {
    return (
      <Page title="Room not found" width="text">
        <EmptyState title="This door leads nowhere" message="The room may have been taken down.">
          <Button component={Link} to={paths.storefront}>
            Back to Gallery
          </Button>
        </EmptyState>
      </Page>
    );
  }
  if (room) {
    return (
      <>
        <PausedNotice />
        <RoomView key={room.id} room={room} />
      </>
    );
  }
  if (!error) return <LoadingState />;
  return (
    <Page title="Room" width="text">
      <ErrorState message="Failed to load this room." onRetry={refetch} />
    </Page>
  );
}
