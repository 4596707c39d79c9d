import type { ReactNode } from 'react';
import type { Room } from '#client/features/catalog/catalog-types.ts';
import { useOpenItem } from '#client/features/catalog/use-open-item.ts';
import { Photo } from '#client/ui/photo.tsx';
import { HotspotButton } from './hotspot-button.tsx';
import classes from './room-scene.module.css';

export const ROOM_PHOTO_SIZES = '(min-width: 75em) 1200px, 100vw';
const BACKDROP_SIZES = '(min-width: 48em) 800px, 130px';

/** The frame has the photo's own shape, so a percentage of one is a percentage of the other. */
export function RoomScene({ room, isRevealed }: { room: Room; isRevealed: boolean }): ReactNode {
  const ratio = room.width / room.height;
  const isCovered = useOpenItem().itemId !== null;
  const sizes = isRevealed ? ROOM_PHOTO_SIZES : BACKDROP_SIZES;

  return (
    <div className={classes.stage}>
      <div className={classes.scene} style={{ '--ratio': ratio }}>
        <Photo photoId={room.photoId} alt={room.title} ratio={ratio} sizes={sizes} priority />
        {room.hotspots.map((hotspot) => (
          <HotspotButton key={hotspot.id} hotspot={hotspot} isCovered={isCovered} />
        ))}
      </div>
    </div>
  );
}
