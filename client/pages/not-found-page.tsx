import type { ReactNode } from 'react';
import { NotFound } from '#client/layout/not-found.tsx';

export default function NotFoundPage(): ReactNode {
  return <NotFound />;
}
