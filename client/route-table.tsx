import type { ComponentType } from 'react';
import type { RouteObject } from 'react-router-dom';
import { paths } from '#shared/routes.ts';
import { CrashPage } from './layout/crash-page.tsx';
import { SiteLayout } from './layout/site-layout.tsx';
import { LoadingState } from './ui/states.tsx';

// Every page is its own script, fetched when someone first opens it.
const pages: RouteObject[] = [
  page(paths.landing, () => import('./pages/not-found-page.tsx')),
  page('*', () => import('./pages/not-found-page.tsx')),
];

export const routeTable: RouteObject[] = [
  {
    Component: SiteLayout,
    ErrorBoundary: CrashPage,
    children: [{ ErrorBoundary: CrashPage, HydrateFallback: LoadingState, children: pages }],
  },
];

function page(path: string, load: () => Promise<{ default: ComponentType }>): RouteObject {
  return { path, lazy: async () => ({ Component: (await load()).default }) };
}
