import type { ReactNode } from 'react';

export function ContactSeller(_: { roomId: string }): ReactNode {
  return null;
}
