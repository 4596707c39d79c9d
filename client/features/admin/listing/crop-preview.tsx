import type { ReactNode } from 'react';
import { preload } from 'react-dom';
import { photoUrl } from '#shared/photo.ts';
import type { Box } from '#shared/schemas/room.ts';
import type { RoomPhoto } from './box-canvas.tsx';

const WIDTH = 1200;

/** Fetches what a preview shows ahead of time, since the signal may be gone by the first box. */
export function preloadCrops(room: RoomPhoto): void {
  preload(photoUrl(room.photoId, WIDTH), { as: 'image' });
}

/** The picture that this box will give, before the server has cut it. */
export function CropPreview({ room, box }: { room: RoomPhoto; box: Box }): ReactNode {
  const left = (box.xPercent / 100) * room.width;
  const top = (box.yPercent / 100) * room.height;
  const width = (box.widthPercent / 100) * room.width;
  const height = (box.heightPercent / 100) * room.height;
  const longerSide = width > height ? { width: '100%' } : { height: '100%' };

  return (
    <svg viewBox={`${left} ${top} ${width} ${height}`} style={longerSide} aria-hidden>
      <image href={photoUrl(room.photoId, WIDTH)} width={room.width} height={room.height} />
    </svg>
  );
}
