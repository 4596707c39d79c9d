import { Text } from '@mantine/core';
import type { ReactNode } from 'react';

/** A line of news across the top of a page. */
export function Banner({ children }: { children: ReactNode }): ReactNode {
  return (
    <Text component="output" display="block" bg="yellow.1" c="yellow.9" fz="sm" ta="center" p="xs">
      {children}
    </Text>
  );
}
