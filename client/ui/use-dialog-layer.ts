import { createStore, useStore } from '@mantine/store';
import { useId, useLayoutEffect } from 'react';

const LOWEST_Z_INDEX = 200;

const openDialogs = createStore<string[]>([]);

/**
 * A dialog's place among those that are open, so that Escape closes the top one alone.
 * Focus goes back to where it was when the dialog closes, also if it closes by unmounting.
 */
export function useDialogLayer(opened: boolean): { zIndex: number; isTop: boolean } {
  const id = useId();
  const ids = useStore(openDialogs);

  useLayoutEffect(() => {
    if (!opened) return undefined;
    const opener = document.activeElement;
    openDialogs.setState((open) => [...open, id]);
    return () => {
      openDialogs.setState((open) => open.filter((other) => other !== id));
      if (opener instanceof HTMLElement) setTimeout(() => opener.focus({ preventScroll: true }));
    };
  }, [id, opened]);

  return { zIndex: LOWEST_Z_INDEX + 2 * Math.max(ids.indexOf(id), 0), isTop: ids.at(-1) === id };
}
