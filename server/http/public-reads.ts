import type { FastifyRequest } from 'fastify';
import superjson from 'superjson';
import type { Services } from '#server/platform/services.ts';
import { shopRouter } from '#server/routers/shop.ts';
import type { CatalogCache } from './catalog-cache.ts';
import { readyBytes, type ReadyBytes } from './ready-bytes.ts';

export type TrpcRequest = FastifyRequest<{
  Params: { '*': string };
  Querystring: { input?: string; batch?: string };
}>;

/** Each reads only tables whose changes are announced as `catalog`. */
const publicReads = [
  'homes',
  'directory',
  'showcase',
  'home',
  'settings',
  'hero',
  'rooms',
  'room',
  'items',
  'browse',
  'item',
  'pickupWindows',
] as const;

/**
 * Answers the queries that are the same for everyone, as tRPC would. Any other request, and one
 * that fails, gets undefined and is left to tRPC, which words and logs errors.
 */
export function publicReader(
  services: Services,
  cache: CatalogCache,
): (request: TrpcRequest) => Promise<ReadyBytes | undefined> {
  // The procedures are told nothing of who asks, so they can say nothing personal.
  const asAnyone = shopRouter.createCaller({
    ...services,
    findViewer: () => Promise.resolve(null),
    clientAddress: '',
    cookieHeader: '',
    setCookie() {},
  });

  return async ({ method, params, query: { input = '', batch } }) => {
    const name = publicReads.find((read) => params['*'] === `shop.${read}`);
    if (!name || method !== 'GET' || batch) return undefined;

    const read = async (): Promise<ReadyBytes> => {
      // The procedure checks its own input.
      const output = await asAnyone[name]((input ? superjson.parse(input) : undefined) as never);
      const answer = { result: { data: superjson.serialize(output) } };
      return readyBytes(200, 'application/json', JSON.stringify(answer));
    };
    return cache.get(`${name} ${input}`, read).catch(() => undefined);
  };
}
