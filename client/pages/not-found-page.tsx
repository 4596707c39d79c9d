import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Page } from '#client/ui/page.tsx';
import { EmptyState } from '#client/ui/states.tsx';
import { paths } from '#shared/routes.ts';

export default function NotFoundPage(): ReactNode {
  return (
    <Page title="404" width="text">
      <EmptyState title="Oops! Page not found" message="The link may be old, or mistyped.">
        <Button component={Link} to={paths.landing}>
          Return to Home
        </Button>
      </EmptyState>
    </Page>
  );
}
