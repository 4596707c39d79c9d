import { Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { AvailabilityBadge, ConditionBadge } from '#client/features/catalog/badges.tsx';
import type { Hotspot } from '#client/features/catalog/catalog-types.ts';
import { Price } from '#client/features/catalog/price.tsx';
import { Photo } from '#client/ui/photo.tsx';

export function HotspotPreview({ hotspot: { item, tooltip } }: { hotspot: Hotspot }): ReactNode {
  // Unless the seller wrote one, a tooltip only repeats the title and price.
  const saysMore = !tooltip.startsWith(`${item.title} - $`);
  return (
    <Stack gap={8}>
      <Photo photoId={item.photoId} alt="" ratio={4 / 3} fit="contain" sizes="264px" />
      <Text ff="heading" fz="lg" lh={1.25} lineClamp={2}>
        {item.title}
      </Text>
      <Group gap={6}>
        <ConditionBadge condition={item.condition} />
        <AvailabilityBadge availability={item.availability} />
      </Group>
      <Price item={item} withSavings />
      {saysMore && <Text fz="sm">{tooltip}</Text>}
      {item.description && (
        <Text c="dimmed" fz="sm" lineClamp={2}>
          {item.description}
        </Text>
      )}
      {item.pickupOnly && (
        <Text fz="xs" fw={500}>
          Pickup only
        </Text>
      )}
    </Stack>
  );
}
