import { createStore } from '@mantine/store';
import { useId, useLayoutEffect, useSyncExternalStore } from 'react';

const LOWEST_Z_INDEX = 200;

const openDialogs = createStore<string[]>([]);

/**
 * A dialog's place among those that are open, so that Escape closes the top one alone.
 * Focus goes back to where it was when the dialog closes, also if it closes by unmounting.
 */
export function useDialogLayer(opened: boolean): { zIndex: number; isTop: boolean } {
  const id = useId();
  const depth = useOpenDialogs((ids) => Math.max(ids.indexOf(id), 0));
  const isTop = useOpenDialogs((ids) => (ids.at(-1) ?? id) === id);

  useLayoutEffect(() => {
    if (!opened) return undefined;
    const opener = document.activeElement;
    openDialogs.setState((open) => [...open, id]);
    return () => {
      openDialogs.setState((open) => open.filter((other) => other !== id));
      if (opener instanceof HTMLElement) setTimeout(() => opener.focus({ preventScroll: true }));
    };
  }, [id, opened]);

  return { zIndex: LOWEST_Z_INDEX + 2 * depth, isTop };
}

/** Renders again only when the answer changes, which for a lone dialog is never. */
function useOpenDialogs<Answer>(ask: (ids: string[]) => Answer): Answer {
  const answer = () => ask(openDialogs.getState());
  return useSyncExternalStore(openDialogs.subscribe, answer, answer);
}
