import { Text, type BoxProps } from '@mantine/core';
import type { ReactNode } from 'react';

/** Why what was just tried has failed, beside the button that tries it again. */
export function ErrorText(props: BoxProps & { id?: string; children: ReactNode }): ReactNode {
  return <Text role="alert" c="red.7" size="sm" {...props} />;
}
