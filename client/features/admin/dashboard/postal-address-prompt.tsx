import { Anchor } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Outputs } from '#client/api/trpc.ts';
import { Notice } from '#client/ui/notice.tsx';
import { countOf } from '#shared/plural.ts';
import { links } from '#shared/routes.ts';
import { useHome } from '../panel/use-home.ts';

type Alerts = Outputs['admin']['overview']['alerts'];

export function PostalAddressPrompt({ hasPostalAddress, queued }: Alerts): ReactNode {
  const { link } = useHome();
  if (hasPostalAddress) return null;
  return (
    <Notice tone="heed" mb="lg" data-screen-only>
      <Anchor
        component={Link}
        to={link(links.admin('sales'))}
        c="inherit"
        underline="always"
        inherit
      >
        Add your business’s postal address
      </Anchor>{' '}
      {queued > 0
        ? `to send ${countOf(queued, 'waiting alert')} to shoppers.`
        : 'so that alerts can go out to shoppers.'}
    </Notice>
  );
}
