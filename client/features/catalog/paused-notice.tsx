import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useShopSettings } from './use-shop-settings.ts';

export function PausedNotice(): ReactNode {
  const { salesEnabled, pauseMessage } = useShopSettings();
  if (salesEnabled) return null;
  return (
    <Text component="output" display="block" bg="yellow.1" c="yellow.9" fz="sm" ta="center" p="xs">
      {pauseMessage}
    </Text>
  );
}
