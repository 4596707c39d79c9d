import { createStore } from '@mantine/store';
import { trpc } from '#client/api/trpc.ts';
import { paths } from '#shared/routes.ts';

export type SignInReason = 'cart' | 'offer' | 'account' | 'default';

export const signInPrompt = createStore<{ reason?: SignInReason; next?: string }>({});

/** Asks a visitor to sign in, and to come back to this page afterwards. */
export function promptSignIn(reason: SignInReason): void {
  signInPrompt.setState({ reason, next: location.pathname + location.search });
}

/** Gives a check that resolves true for someone signed in, and prompts anyone else. */
export function useRequireSignIn(): (reason: SignInReason) => Promise<boolean> {
  const utils = trpc.useUtils();
  return async (reason) => {
    const viewer = await utils.auth.me.ensureData().catch(() => null);
    if (!viewer) promptSignIn(reason);
    return viewer !== null;
  };
}

export function signInPath({ next, signUp }: { next?: string; signUp?: boolean }): string {
  const query = new URLSearchParams({ ...(signUp && { mode: 'signup' }), ...(next && { next }) });
  return query.size > 0 ? `${paths.auth}?${query}` : paths.auth;
}
