import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import { AdminsOnly } from '#client/features/admin/dashboard/admins-only.tsx';
import { CodeEntry } from '#client/features/admin/pickup-day/code-entry.tsx';
import { Handover } from '#client/features/admin/pickup-day/handover.tsx';
import { Page } from '#client/ui/page.tsx';
import { links } from '#shared/routes.ts';

/** Where a phone's camera app lands from a buyer's QR code. */
export default function HandoverPage(): ReactNode {
  const code = useSearchParams()[0].get('code');
  const toPickupDay = (
    <Button component={Link} to={links.admin('pickup-day')} variant="default">
      Go to Pickup Day
    </Button>
  );

  return (
    <AdminsOnly>
      <Page title="Hand Over" width="narrow">
        {code ? <Handover key={code} code={code} next={toPickupDay} /> : <CodeEntry />}
      </Page>
    </AdminsOnly>
  );
}
