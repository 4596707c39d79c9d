import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { SignedIn } from '#client/features/auth/signed-in.tsx';
import { Page } from '#client/ui/page.tsx';
import { paths } from '#shared/routes.ts';

export function AdminsOnly({ children }: { children: ReactNode }): ReactNode {
  return (
    <SignedIn checkingLabel="Checking permissions...">
      {({ role }) => (role === 'admin' ? children : <AccessDenied />)}
    </SignedIn>
  );
}

function AccessDenied(): ReactNode {
  return (
    <Page
      title="Access Denied"
      intro="You don't have admin permissions to access this page."
      width="text"
    >
      <Button component={Link} to={paths.landing}>
        Back to Home
      </Button>
    </Page>
  );
}
