import { VisuallyHidden } from '@mantine/core';
import type { ReactNode } from 'react';
import { PickupDay } from '../pickup-day/pickup-day.tsx';

/** What a helper needs while standing at the door. */
export function HelperScreen({ homeId }: { homeId: string }): ReactNode {
  return (
    <>
      <VisuallyHidden component="h2">Pickups</VisuallyHidden>
      <PickupDay homeId={homeId} />
    </>
  );
}
