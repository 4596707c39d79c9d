import type { ReactNode } from 'react';
import { AccountTabs } from '#client/features/account/account-tabs.tsx';
import { SignedIn } from '#client/features/auth/signed-in.tsx';
import { Page } from '#client/ui/page.tsx';

export default function AccountPage(): ReactNode {
  return (
    <SignedIn>
      {(viewer) => (
        <Page title="My Account" eyebrow={viewer.fullName ?? undefined} width="medium">
          <AccountTabs viewer={viewer} />
        </Page>
      )}
    </SignedIn>
  );
}
