import type { ReactNode } from 'react';
import { Banner } from '#client/ui/banner.tsx';
import { useShopSettings } from './use-shop-settings.ts';

export function PausedNotice(): ReactNode {
  const { salesEnabled, pauseMessage } = useShopSettings();
  return !salesEnabled && <Banner>{pauseMessage}</Banner>;
}
