import { hydrate, type DehydratedState } from '@tanstack/react-query';
import { httpLink, httpSubscriptionLink, splitLink } from '@trpc/client';
import { startTransition, StrictMode, useEffect, type ReactNode } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { createBrowserRouter, matchRoutes, RouterProvider } from 'react-router-dom';
import superjson from 'superjson';
import { forwardedAddress } from '#shared/forwarded-address.ts';
import { API_URL, createApi, type Api } from './api/trpc.ts';
import { Providers } from './providers.tsx';
import { routeTable } from './route-table.tsx';

/** Resolves once the page answers to clicks. */
export async function start(container: HTMLElement): Promise<void> {
  await breathe();
  const forwarded = forwardedAddress(new URL(location.href));
  if (forwarded) history.replaceState(null, '', forwarded);

  const api = connect();
  const rendered = readRenderedState();
  let isAlive = false;
  // What came with the page is checked when the live stream connects, which is soon enough.
  api.queryClient.setQueryDefaults([['shop']], { refetchOnMount: () => isAlive });
  if (rendered) hydrate(api.queryClient, rendered.queries);
  else void api.utils.auth.me.prefetch();

  // Hydration must find the page that the server rendered, not a placeholder for it.
  if (rendered) await loadCurrentPage();
  await breathe();
  const router = createBrowserRouter(routeTable);

  await new Promise<void>((resolve) => {
    const app = (
      <StrictMode>
        <Providers api={api} origin={rendered?.origin ?? location.origin}>
          <Ready onReady={resolve}>
            <RouterProvider router={router} />
          </Ready>
        </Providers>
      </StrictMode>
    );
    if (rendered) startTransition(() => void hydrateRoot(container, app));
    else createRoot(container).render(app);
  });
  isAlive = true;
}

/** Starting in short steps lets a slow phone scroll and answer a tap in between. */
function breathe(): Promise<unknown> {
  return new Promise((resolve) => setTimeout(resolve));
}

// Unbatched, because the server has each public answer ready under its own address.
function connect(): Api {
  return createApi(
    splitLink({
      condition: (operation) => operation.type === 'subscription',
      true: httpSubscriptionLink({ url: API_URL, transformer: superjson }),
      false: httpLink({ url: API_URL, transformer: superjson }),
    }),
  );
}

function readRenderedState(): { origin: string; queries: DehydratedState } | undefined {
  const json = document.getElementById('rendered-state')?.textContent;
  return json ? superjson.parse(json) : undefined;
}

async function loadCurrentPage(): Promise<void> {
  const route = matchRoutes(routeTable, location)?.at(-1)?.route;
  if (typeof route?.lazy !== 'function') return;
  Object.assign(route, await route.lazy(), { lazy: undefined });
}

function Ready({ onReady, children }: { onReady: () => void; children: ReactNode }): ReactNode {
  useEffect(onReady, [onReady]);
  return children;
}
