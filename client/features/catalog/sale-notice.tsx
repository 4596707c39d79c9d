import { Anchor } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Banner } from '#client/ui/banner.tsx';
import { hasEnded } from '#shared/home.ts';
import { paths } from '#shared/routes.ts';
import { useShopSettings } from './use-shop-settings.ts';

/** Why nothing in a home can be bought now, if that is so. */
export function SaleNotice({ homeId }: { homeId: string }): ReactNode {
  const { status, salesEnabled, pauseMessage } = useShopSettings(homeId);

  if (status === 'draft')
    return <Banner>This home is a draft. Only admins and its own people can see it.</Banner>;
  if (hasEnded(status)) {
    return (
      <Banner>
        This sale has ended.{' '}
        <Anchor component={Link} to={paths.homes} inherit c="inherit" underline="always">
          See Other Homes
        </Anchor>
      </Banner>
    );
  }
  if (status === 'preview')
    return <Banner>Coming Soon! Look around now. This home’s sale has not opened yet.</Banner>;
  return !salesEnabled && <Banner>{pauseMessage}</Banner>;
}
