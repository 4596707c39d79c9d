import { Button } from '@mantine/core';
import { useEffect, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { trpc } from '#client/api/trpc.ts';
import type { RoomSummary } from '#client/features/catalog/catalog-types.ts';
import { useShopSettings } from '#client/features/catalog/use-shop-settings.ts';
import { Photo } from '#client/ui/photo.tsx';
import { photoSrcSet } from '#shared/photo.ts';
import { links } from '#shared/routes.ts';
import classes from './room-neighbours.module.css';
import { ROOM_PHOTO_SIZES } from './room-scene.tsx';

/** The walk through the home goes round: after the last room comes the first. */
export function RoomNeighbours({ roomId, homeId }: { roomId: string; homeId: string }): ReactNode {
  const { data: rooms = [] } = trpc.shop.rooms.useQuery({ homeId });
  const { slug } = useShopSettings(homeId);
  const index = rooms.findIndex(({ id }) => id === roomId);
  const [previous, next] =
    rooms.length > 1 && index >= 0 ? [rooms.at(index - 1), rooms[(index + 1) % rooms.length]] : [];
  usePrefetchedRoom(next);

  return (
    <nav aria-label="Rooms" className={classes.neighbours}>
      {previous && <Neighbour room={previous} label="Previous" />}
      <Button component={Link} to={links.home(slug)} variant="subtle" className={classes.all}>
        View All Rooms
      </Button>
      {next && <Neighbour room={next} label="Next" />}
    </nav>
  );
}

function Neighbour({ room, label }: { room: RoomSummary; label: 'Previous' | 'Next' }): ReactNode {
  return (
    <Link to={links.room(room.id)} className={classes.neighbour} data-direction={label}>
      <Photo photoId={room.photoId} alt="" ratio={4 / 3} sizes="96px" className={classes.photo} />
      <span className={classes.words}>
        <span className={classes.direction}>{label}</span> {room.title}
      </span>
    </Link>
  );
}

function usePrefetchedRoom(room: RoomSummary | undefined): void {
  const { id, photoId } = room ?? {};
  const utils = trpc.useUtils();

  useEffect(() => {
    if (!id || !photoId) return;
    void utils.shop.room.prefetch({ id });
    const image = new Image();
    image.fetchPriority = 'low';
    image.sizes = ROOM_PHOTO_SIZES;
    image.srcset = photoSrcSet(photoId);
  }, [id, photoId, utils]);
}
