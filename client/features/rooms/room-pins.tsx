import type { ReactNode } from 'react';
import { availabilityLabels } from '#client/features/catalog/badges.tsx';
import type { Hotspot } from '#client/features/catalog/catalog-types.ts';
import { useOpenItem } from '#client/features/catalog/use-open-item.ts';
import { formatPrice } from '#shared/money.ts';
import type { Size } from '#shared/piece-picture.ts';
import { HotspotButton } from './hotspot-button.tsx';
import { layOutPins } from './lay-out-pins.ts';

/** The hotspots of a photo that is shown at `size`. They stand in an element that covers it exactly. */
export function RoomPins({ hotspots, size }: { hotspots: Hotspot[]; size: Size }): ReactNode {
  const isCovered = useOpenItem().itemId !== null;
  const pins = hotspots.map((hotspot) => {
    const { availability, askingCents } = hotspot.item;
    const isAvailable = availability === 'available';
    const text = isAvailable ? formatPrice(askingCents) : availabilityLabels[availability];
    return { ...hotspot, text, rank: isAvailable ? askingCents : 0 };
  });

  return layOutPins(pins, size).map((pin) => (
    <HotspotButton key={pin.id} pin={pin} isCovered={isCovered} />
  ));
}
