import { useSyncExternalStore } from 'react';

const neverChanges = () => () => {};

/** False on the server and while its markup is being adopted; true from then on. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
}
