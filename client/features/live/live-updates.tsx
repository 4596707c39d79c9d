import { useDocumentVisibility } from '@mantine/hooks';
import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useState, type ReactNode } from 'react';
import { trpc } from '#client/api/trpc.ts';
import { useViewer } from '#client/features/auth/use-viewer.ts';
import { refreshOnChange } from './refresh-queries.ts';

const RECONNECT_MS = 3000;

/** Keeps what is on screen current, over one event stream for the whole page. */
export function LiveUpdates(): ReactNode {
  const viewer = useViewer();
  // Browsers allow six connections to a plain HTTP host, so tabs in the background give theirs up.
  const isVisible = useDocumentVisibility() === 'visible';
  // A stream belongs to whoever opened it, so signing in or out starts another.
  return isVisible && viewer !== undefined && <Stream key={`${viewer?.id} ${viewer?.role}`} />;
}

// The server announces every kind of change on connecting, which covers what was missed.
function Stream(): ReactNode {
  const queryClient = useQueryClient();
  const [refresh] = useState(() => refreshOnChange(queryClient));
  const { status, reset } = trpc.shop.live.useSubscription(undefined, {
    onData: (change) => void refresh(change),
  });

  // The browser retries a dropped stream itself, but not one that a proxy answered with an error.
  useEffect(() => {
    if (status !== 'error' && status !== 'idle') return undefined;
    const timer = setTimeout(reset, RECONNECT_MS);
    return () => clearTimeout(timer);
  }, [status, reset]);

  return null;
}
