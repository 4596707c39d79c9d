import { Suspense, useEffect, useState, startTransition, type ReactNode } from 'react';

/** For lazy parts that no first paint needs. They are left out until the page is alive. */
export function BrowserOnly({ children }: { children: ReactNode }): ReactNode {
  const [isAlive, setIsAlive] = useState(false);
  useEffect(() => startTransition(() => setIsAlive(true)), []);
  return isAlive && <Suspense>{children}</Suspense>;
}
