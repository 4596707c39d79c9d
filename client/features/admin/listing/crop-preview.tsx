import type { ReactNode } from 'react';
import { photoUrl } from '#shared/photo.ts';
import type { Box } from '#shared/schemas/room.ts';
import type { RoomPhoto } from './box-canvas.tsx';

/** The picture that this box will give, before the server has cut it. */
export function CropPreview({ room, box }: { room: RoomPhoto; box: Box }): ReactNode {
  const { width, height } = room;
  const crop = [
    box.xPercent * width,
    box.yPercent * height,
    box.widthPercent * width,
    box.heightPercent * height,
  ];

  return (
    <svg
      viewBox={crop.map((side) => side / 100).join(' ')}
      preserveAspectRatio="xMidYMid slice"
      aria-hidden
    >
      <image href={photoUrl(room.id, 1200)} width={width} height={height} />
    </svg>
  );
}
