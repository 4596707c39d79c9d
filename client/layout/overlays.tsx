import { Notifications } from '@mantine/notifications';
import type { ReactNode } from 'react';
import { SignInDialog } from '#client/features/auth/sign-in-dialog.tsx';
import { LiveUpdates } from '#client/features/live/live-updates.tsx';
import { useMergedSaves } from '#client/features/saves/use-merged-saves.ts';
import { ConfirmDialog } from '#client/ui/confirm-dialog.tsx';

/** What every page has but no first paint needs. */
export default function Overlays(): ReactNode {
  useMergedSaves();
  return (
    <>
      <Notifications position="top-center" limit={3} zIndex={1000} />
      <ConfirmDialog />
      <SignInDialog />
      <LiveUpdates />
    </>
  );
}
