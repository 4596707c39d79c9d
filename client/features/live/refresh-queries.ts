import type { QueryClient } from '@tanstack/react-query';
import { routerOf } from '#client/api/trpc.ts';

/** The routers whose answers each kind of change can make stale. */
const affected = {
  catalog: ['shop', 'checkout', 'offers', 'account', 'admin'],
  activity: ['auth', 'checkout', 'offers', 'account', 'admin'],
};

/**
 * Gives the function that hears a change. Changes heard during a refresh wait for the next one:
 * if each restarted it, a busy shop would never finish loading on a slow connection.
 */
export function refreshOnChange(
  queryClient: QueryClient,
): (change: keyof typeof affected) => Promise<void> {
  const stale = new Set<string>();
  let isRefreshing = false;

  return async (change) => {
    for (const router of affected[change]) stale.add(router);
    if (isRefreshing) return;

    isRefreshing = true;
    while (stale.size > 0) {
      const routers = new Set(stale);
      stale.clear();
      await queryClient.invalidateQueries({ predicate: (query) => routers.has(routerOf(query)) });
    }
    isRefreshing = false;
  };
}
