import type { ReactNode } from 'react';
import { DeadEnd } from '#client/ui/dead-end.tsx';
import { paths } from '#shared/routes.ts';

export function NotFound(): ReactNode {
  return (
    <DeadEnd
      title="404"
      message="Oops! Page not found"
      wayOut={{ to: paths.landing, label: 'Return to Home' }}
    />
  );
}
