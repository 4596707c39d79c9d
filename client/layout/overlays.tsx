import { Notifications } from '@mantine/notifications';
import type { ReactNode } from 'react';
import { SignInDialog } from '#client/features/auth/sign-in-dialog.tsx';
import { ConfirmDialog } from '#client/ui/confirm-dialog.tsx';

/** What can appear over any page. Nothing here is needed for the first paint. */
export default function Overlays(): ReactNode {
  return (
    <>
      <Notifications position="top-center" limit={3} zIndex={1000} />
      <ConfirmDialog />
      <SignInDialog />
    </>
  );
}
