import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { isRefusal, trpc } from '#client/api/trpc.ts';
import { PausedNotice } from '#client/features/catalog/paused-notice.tsx';
import { RoomView } from '#client/features/rooms/room-view.tsx';
import { DeadEnd } from '#client/ui/dead-end.tsx';
import { Page } from '#client/ui/page.tsx';
import { ErrorState, LoadingState } from '#client/ui/states.tsx';
import { paths } from '#shared/routes.ts';

export default function RoomPage(): ReactNode {
  const { roomId = '' } = useParams();
  const { data: room, error, refetch } = trpc.shop.room.useQuery({ id: roomId });

  if (isRefusal(error)) {
    return (
      <DeadEnd
        title="Room not found"
        message="It may have been taken down."
        wayOut={{ to: paths.storefront, label: 'Back to Gallery' }}
      />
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
