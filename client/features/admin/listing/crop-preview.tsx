import type { ReactNode } from 'react';
import { photoUrl } from '#shared/photo.ts';
import type { Box } from '#shared/schemas/room.ts';
import type { RoomPhoto } from './box-canvas.tsx';

/** The picture that this box will give, before the server has cut it. */
export function CropPreview({ room, box }: { room: RoomPhoto; box: Box }): ReactNode {
  const left = (box.xPercent / 100) * room.width;
  const top = (box.yPercent / 100) * room.height;
  const width = (box.widthPercent / 100) * room.width;
  const height = (box.heightPercent / 100) * room.height;
  const longerSide = width > height ? { width: '100%' } : { height: '100%' };

  return (
    <svg viewBox={`${left} ${top} ${width} ${height}`} style={longerSide} aria-hidden>
      <image href={photoUrl(room.id, 1200)} width={room.width} height={room.height} />
    </svg>
  );
}
