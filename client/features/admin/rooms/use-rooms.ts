import { trpc } from '#client/api/trpc.ts';
import type { Query } from '#client/features/loading/loaded.tsx';
import { useHome } from '../panel/use-home.ts';
import type { RoomImage } from './room-card.tsx';

/** The rooms without the heroes, in the order that shoppers see them. */
export function useRooms(): Query<RoomImage[]> {
  const { home } = useHome();
  return trpc.admin.rooms.list.useQuery(
    { homeId: home.id },
    {
      select: (images) =>
        images.filter(({ kind }) => kind === 'room').sort((a, b) => a.sortOrder - b.sortOrder),
    },
  );
}
