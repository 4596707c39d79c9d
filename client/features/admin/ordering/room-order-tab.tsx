import type { ReactNode } from 'react';
import { trpc } from '#client/api/trpc.ts';
import { Loaded } from '#client/features/loading/loaded.tsx';
import { toast } from '#client/ui/toast.ts';
import { countOf } from '#shared/plural.ts';
import { Panel } from '../panel/panel.tsx';
import { useChange } from '../panel/use-change.ts';
import { NoRooms } from '../rooms/no-rooms.tsx';
import { useRooms } from '../rooms/use-rooms.ts';
import { OrderingList } from './ordering-list.tsx';

export default function RoomOrderTab(): ReactNode {
  const query = useRooms();
  const reorder = trpc.admin.rooms.reorder.useMutation({
    ...useChange('Failed to save room order'),
    onSuccess: () => toast.success('Room order saved'),
  });

  return (
    <Panel title="Room Order" intro="The order in which shoppers walk through the home.">
      <Loaded query={query} failure="Failed to load room images">
        {(rooms) =>
          rooms.length === 0 ? (
            <NoRooms />
          ) : (
            <OrderingList
              label="Rooms"
              saving={reorder}
              entries={rooms.map(({ id, title, photoId, hotspotCount }) => ({
                id,
                title,
                photoId,
                note: countOf(hotspotCount, 'hotspot'),
              }))}
            />
          )
        }
      </Loaded>
    </Panel>
  );
}
