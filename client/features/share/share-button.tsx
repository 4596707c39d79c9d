import { Button, type ButtonProps } from '@mantine/core';
import { IconShare2 } from '@tabler/icons-react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import type { Shareable } from './shareable.ts';

const ShareDialog = lazy(() => import('./share-dialog.tsx'));

export function ShareButton({
  subject,
  ...props
}: { subject: Shareable } & ButtonProps): ReactNode {
  const [opened, setOpened] = useState(false);
  return (
    <>
      <Button
        variant="default"
        leftSection={<IconShare2 size={18} stroke={1.5} aria-hidden />}
        aria-label={`Share this ${subject.type}`}
        onClick={() => setOpened(true)}
        {...props}
      >
        Share
      </Button>
      <Suspense>
        {opened && <ShareDialog subject={subject} onClose={() => setOpened(false)} />}
      </Suspense>
    </>
  );
}
