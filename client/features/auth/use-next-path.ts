import { useSearchParams } from 'react-router-dom';
import { isSitePath } from '#shared/routes.ts';

/** The page that prompted the sign-in, if it is one of ours. */
export function useNextPath(): string | undefined {
  const next = useSearchParams()[0].get('next');
  return next && isSitePath(next) ? next : undefined;
}
