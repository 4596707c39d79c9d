import { Text } from '@mantine/core';
import type { ReactNode } from 'react';

/** The small capitals above a heading. */
export function Eyebrow({ children }: { children: ReactNode }): ReactNode {
  return (
    <Text c="forest" fz="xs" fw={600} lts="0.14em" tt="uppercase" mb="xs">
      {children}
    </Text>
  );
}
