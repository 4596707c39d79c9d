import { HoverCard } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { trpc } from '#client/api/trpc.ts';
import { availabilityLabels } from '#client/features/catalog/badges.tsx';
import type { Hotspot, Room } from '#client/features/catalog/catalog-types.ts';
import { useItemLink, useOpenItem } from '#client/features/item/use-open-item.ts';
import { Photo } from '#client/ui/photo.tsx';
import { formatPrice } from '#shared/money.ts';
import { HotspotPreview } from './hotspot-preview.tsx';
import classes from './room-scene.module.css';

export const ROOM_PHOTO_SIZES = '(min-width: 75em) 1200px, 100vw';
const BACKDROP_SIZES = '(min-width: 48em) 800px, 130px';

/** The frame has the photo's own shape, so a percentage of one is a percentage of the other. */
export function RoomScene({ room }: { room: Room }): ReactNode {
  const ratio = room.width / room.height;
  // A shared item opens over its room, whose photo can stay small until the dialog is closed.
  const isCovered = useOpenItem().itemId !== null;
  const [isRevealed, setIsRevealed] = useState(!isCovered);
  if (!isCovered && !isRevealed) setIsRevealed(true);
  const sizes = isRevealed ? ROOM_PHOTO_SIZES : BACKDROP_SIZES;

  return (
    <div className={classes.stage}>
      <div className={classes.scene} style={{ '--ratio': ratio }}>
        <Photo photoId={room.id} alt={room.title} ratio={ratio} sizes={sizes} priority />
        {room.hotspots.map((hotspot) => (
          <HotspotButton key={hotspot.id} hotspot={hotspot} />
        ))}
      </div>
    </div>
  );
}

function HotspotButton({ hotspot }: { hotspot: Hotspot }): ReactNode {
  const { item, xPercent, yPercent } = hotspot;
  const navigate = useNavigate();
  const utils = trpc.useUtils();
  const { to, state } = useItemLink()(item.id);
  const { itemId: openItemId } = useOpenItem();

  const price = formatPrice(item.askingCents);
  const status = item.availability === 'available' ? null : availabilityLabels[item.availability];

  return (
    <HoverCard
      openDelay={300}
      closeDelay={150}
      interactive
      role="tooltip"
      disabled={openItemId !== null}
      position={xPercent > 50 ? 'left' : 'right'}
      middlewares={{ flip: true, shift: { padding: 12, crossAxis: true } }}
      width={288}
      shadow="lg"
      radius="md"
      zIndex={150}
    >
      <HoverCard.Target>
        <button
          type="button"
          className={classes.hotspot}
          style={{ left: `${xPercent}%`, top: `${yPercent}%` }}
          data-availability={item.availability}
          data-side={xPercent > 85 ? 'left' : 'right'}
          aria-label={[item.title, price, status].filter(Boolean).join(', ')}
          aria-haspopup="dialog"
          onPointerEnter={() => void utils.shop.item.prefetch({ id: item.id })}
          onClick={() => void navigate(to, { state })}
        >
          <span className={classes.dot} />
          <span className={classes.tag}>{status ?? price}</span>
        </button>
      </HoverCard.Target>
      <HoverCard.Dropdown p="sm" bd={0}>
        <HotspotPreview hotspot={hotspot} />
      </HoverCard.Dropdown>
    </HoverCard>
  );
}
