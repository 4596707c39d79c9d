import { lazy, type ReactNode } from 'react';
import { AdminsOnly } from '#client/features/auth/admins-only.tsx';
import { Page } from '#client/ui/page.tsx';

const ScannedCode = lazy(() => import('#client/features/admin/pickup-day/scanned-code.tsx'));

/** Where a phone's camera app lands from a buyer's QR code. */
export default function HandoverPage(): ReactNode {
  return (
    <AdminsOnly orWith="runPickups">
      <Page title="Hand Over" width="narrow">
        <ScannedCode />
      </Page>
    </AdminsOnly>
  );
}
