import { createTRPCClient, httpLink } from '@trpc/client';
import type { inferRouterInputs } from '@trpc/server';
import superjson from 'superjson';
import { type AppRouter, appRouter } from '#server/routers/app-router.ts';

export type Inputs = inferRouterInputs<AppRouter>;

/** Every procedure as a plain function, as in `maya.offers.make(…)`. */
export type Api = ReturnType<typeof appRouter.createCaller>;

export type Visitor = Api & {
  /** A request to any path, with this browser's cookies. */
  fetch: (path: string, init?: RequestInit) => Promise<Response>;
  cookies: Map<string, string>;
};

/** For a test that chooses the server, or adds to the request, as a proxy would. */
export type Send = (path: string, init: RequestInit & { headers: Headers }) => Promise<Response>;

/** Someone with a browser of their own, who reaches the shop over HTTP. */
export function newVisitor(shop: string | Send, cookies = new Map<string, string>()): Visitor {
  const send: Send =
    typeof shop === 'string' ? (path, init) => fetch(new URL(path, shop), init) : shop;
  const fetchAs = async (path: string | URL | Request, init: RequestInit = {}) => {
    const headers = new Headers(init.headers);
    if (cookies.size > 0)
      headers.set('cookie', [...cookies].map((pair) => pair.join('=')).join('; '));
    const response = await send(path as string, { ...init, headers });
    for (const header of response.headers.getSetCookie()) {
      const [, name, value] = /^([^=]+)=([^;]*)/.exec(header)!;
      cookies.set(name!, value!);
    }
    return response;
  };
  const client = createTRPCClient<AppRouter>({
    links: [httpLink({ url: '/api/trpc', transformer: superjson, fetch: fetchAs })],
  });
  return { ...callable(client, appRouter._def.record), fetch: fetchAs, cookies } as Visitor;
}

function callable(client: object, procedures: object): object {
  const entries = Object.entries(procedures).map(([name, node]) => {
    const remote = Reflect.get(client, name);
    if (typeof node !== 'function') return [name, callable(remote, node)];
    return [
      name,
      (input: unknown) => remote[node._def.type === 'query' ? 'query' : 'mutate'](input),
    ];
  });
  return Object.fromEntries(entries);
}
