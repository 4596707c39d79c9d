import { useLocation, useNavigate } from 'react-router-dom';
import { trpc } from '#client/api/trpc.ts';
import { paths } from '#shared/routes.ts';

export type SignInReason = 'cart' | 'offer' | 'account' | 'default';

/** The prompt is an entry in the history, so that Back closes it and leaves what is under it. */
export interface PromptState {
  signInReason?: SignInReason;
}

/** Gives the function that asks a visitor to sign in, and to come back to this page afterwards. */
export function usePromptSignIn(): (reason: SignInReason) => void {
  const navigate = useNavigate();
  const { pathname, search, state } = useLocation();
  const shown: PromptState | null = state;
  return (signInReason) =>
    void navigate(pathname + search, {
      state: { ...shown, signInReason },
      replace: shown?.signInReason !== undefined,
      flushSync: true,
    });
}

/** Gives a check that resolves true for someone signed in, and prompts anyone else. */
export function useRequireSignIn(): (reason: SignInReason) => Promise<boolean> {
  const utils = trpc.useUtils();
  const promptSignIn = usePromptSignIn();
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
