import { Textarea, type TextareaProps } from '@mantine/core';
import type { ReactNode } from 'react';

/** Counts towards a limit. It never cuts a paste short: the form says when there is too much. */
export function CountedTextarea({ limit, ...props }: TextareaProps & { limit: number }): ReactNode {
  const { length } = String(props.value ?? '');
  return (
    <Textarea
      autosize
      minRows={3}
      maxRows={8}
      description={`${length}/${limit} characters`}
      descriptionProps={{ ta: 'right', c: length > limit ? 'red' : undefined }}
      inputWrapperOrder={['label', 'input', 'error', 'description']}
      {...props}
    />
  );
}
