import { useLayoutEffect, useRef, type RefObject } from 'react';
import { useLocation, useNavigationType } from 'react-router-dom';

/**
 * Starts each new path, and each new page of a list, at its top, for the eye and for the keyboard.
 * Back and Forward are left to `useKeptPlace`.
 */
export function usePageChange(): RefObject<HTMLElement | null> {
  const main = useRef<HTMLElement>(null);
  const { pathname, search } = useLocation();
  const page = new URLSearchParams(search).get('page');
  const navigationType: string = useNavigationType();
  const shown = useRef({ pathname, page });

  useLayoutEffect(() => {
    // A filter that puts a list back on its first page keeps the focus.
    const isTurned = shown.current.page !== page && navigationType === 'PUSH';
    const isNew = isTurned || shown.current.pathname !== pathname;
    shown.current = { pathname, page };
    if (!isNew) return;

    if (navigationType !== 'POP') scrollTo({ top: 0, behavior: 'instant' });
    main.current?.focus({ preventScroll: true });
  }, [pathname, page, navigationType]);

  return main;
}
