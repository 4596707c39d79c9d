import { trpc, type Outputs } from '#client/api/trpc.ts';

type ShopSettings = Omit<Outputs['shop']['settings'], 'id' | 'slug' | 'status' | 'closesOn'>;

// A shop whose settings fail to load stays open. The server refuses what it must.
const UNTIL_KNOWN: ShopSettings = {
  salesEnabled: true,
  pauseMessage: 'Sales are temporarily paused. Please check back soon!',
  headline: 'Shop the home, room by room',
  town: 'Reading, MA',
  showsMlsBadge: false,
  pickupArea: null,
};

export function useShopSettings(): ShopSettings {
  return trpc.shop.settings.useQuery().data ?? UNTIL_KNOWN;
}

/** All that is told of the pickup address before an order is paid for. */
export function usePickupArea(): string {
  const { pickupArea, town } = useShopSettings();
  return pickupArea ? `${pickupArea.city}, ${pickupArea.state} ${pickupArea.zip}` : town;
}
