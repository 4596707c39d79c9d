import { fetchRequestHandler } from '@trpc/server/adapters/fetch';
import type { FastifyRequest } from 'fastify';
import { type AppRouter, appRouter } from '#server/routers/app-router.ts';
import type { Services } from '#server/services.ts';
import type { Context } from '#server/trpc.ts';
import { logProcedureFailure } from './errors.ts';
import { type ReadyBytes, readyBytes } from './ready-bytes.ts';

/** Each reads only tables whose changes are announced as `catalog`. */
const publicReads = new Set<string>([
  'shop.settings',
  'shop.hero',
  'shop.rooms',
  'shop.room',
  'shop.items',
  'shop.browse',
  'shop.item',
  'shop.pickupWindows',
] satisfies `shop.${keyof AppRouter['shop']}`[]);

/** Whether the answer is the same for everyone. */
export function isPublicRead(path: string, { method, url }: FastifyRequest): boolean {
  return method === 'GET' && publicReads.has(path) && !/[?&]batch=/.test(url);
}

/** The procedure is given nothing of the request but its address, so it can say nothing personal. */
export async function answerAsAnyone(
  services: Services,
  { url, log }: FastifyRequest,
): Promise<ReadyBytes> {
  const response = await fetchRequestHandler({
    router: appRouter,
    endpoint: '/api/trpc',
    req: new Request(new URL(url, services.config.publicUrl)),
    createContext: (): Context => ({
      ...services,
      findViewer: () => Promise.resolve(null),
      clientAddress: '',
      cookieHeader: '',
      setCookie() {},
    }),
    onError: (failure) => logProcedureFailure(log, failure),
  });
  return readyBytes(response.status, 'application/json', await response.text());
}
