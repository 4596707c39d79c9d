import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import { links } from '#shared/routes.ts';
import { CodeEntry } from './code-entry.tsx';
import { Handover } from './handover.tsx';

export default function ScannedCode(): ReactNode {
  const code = useSearchParams()[0].get('code');
  const toPickupDay = (
    <Button component={Link} to={links.admin('pickup-day')} variant="default">
      Go to Pickup Day
    </Button>
  );

  return code ? <Handover key={code} code={code} next={toPickupDay} /> : <CodeEntry />;
}
