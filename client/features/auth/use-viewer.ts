import { trpc, type Outputs } from '#client/api/trpc.ts';

export type Viewer = NonNullable<Outputs['auth']['me']>;

/** Who is signed in: `null` for a visitor, `undefined` until the server has said. */
export function useViewer(): Viewer | null | undefined {
  const { data, isError } = trpc.auth.me.useQuery(undefined, { staleTime: 30_000 });
  return data === undefined && isError ? null : data;
}

export function useIsAdmin(): boolean {
  return useViewer()?.role === 'admin';
}
