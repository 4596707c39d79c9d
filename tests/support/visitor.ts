import { createTRPCClient, httpLink } from '@trpc/client';
import type { inferRouterInputs, inferRouterOutputs } from '@trpc/server';
import superjson from 'superjson';
import { type AppRouter, appRouter } from '#server/routers/app-router.ts';

export type Inputs = inferRouterInputs<AppRouter>;
export type Outputs = inferRouterOutputs<AppRouter>;

/** Every procedure as a plain function, as in `maya.offers.make(…)`. */
export type Api = ReturnType<typeof appRouter.createCaller>;

export type Visitor = Api & {
  /** A request to any path, with this browser's cookies. */
  fetch: (path: string, init?: RequestInit) => Promise<Response>;
  cookies: Map<string, string>;
};

/** Someone with a browser of their own, who reaches the shop over HTTP. */
export function newVisitor(shopUrl: string, cookies = new Map<string, string>()): Visitor {
  const fetchAs = async (path: string | URL | Request, init: RequestInit = {}) => {
    const headers = new Headers(init.headers);
    if (cookies.size > 0)
      headers.set('cookie', [...cookies].map((pair) => pair.join('=')).join('; '));
    const response = await fetch(new URL(path as string, shopUrl), { ...init, headers });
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
