import type { ReactNode } from 'react';
import { Navigate, useParams } from 'react-router-dom';
import { trpc } from '#client/api/trpc.ts';
import { SaleNotice } from '#client/features/catalog/sale-notice.tsx';
import { useOpenItem } from '#client/features/catalog/use-open-item.ts';
import { useWatchedHome } from '#client/features/live/watched-home.ts';
import { useIsRefused } from '#client/features/loading/use-is-refused.ts';
import { RoomView } from '#client/features/rooms/room-view.tsx';
import { DeadEnd } from '#client/ui/dead-end.tsx';
import { Page } from '#client/ui/page.tsx';
import { ErrorState, LoadingState } from '#client/ui/states.tsx';
import { links, paths } from '#shared/routes.ts';

export default function RoomPage(): ReactNode {
  const { roomId = '' } = useParams();
  const { itemId } = useOpenItem();
  const query = trpc.shop.room.useQuery({ id: roomId });
  const { data: room, error, refetch } = query;
  const isGone = useIsRefused(query);
  useWatchedHome(room?.homeId);

  if (isGone) {
    // A shared item outlives the photo that it was shared in.
    if (itemId) return <Navigate to={links.item({ id: itemId, roomId: null })} replace />;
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
        <SaleNotice homeId={room.homeId} />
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
