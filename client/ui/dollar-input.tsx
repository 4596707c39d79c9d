import { TextInput, type TextInputProps } from '@mantine/core';
import type { ComponentProps, ReactNode } from 'react';

/** Keeps what was typed, `$1,200` included. The form turns it into cents when it is sent. */
export function DollarInput(
  props: TextInputProps & Pick<ComponentProps<'input'>, 'ref'>,
): ReactNode {
  return (
    <TextInput
      inputMode="decimal"
      autoComplete="off"
      leftSection={<span aria-hidden>$</span>}
      leftSectionPointerEvents="none"
      {...props}
    />
  );
}
