import { Button, Text } from '@mantine/core';
import { useStore } from '@mantine/store';
import type { ReactNode } from 'react';
import { openQuestion } from './confirm.ts';
import { Dialog, DialogActions } from './dialog.tsx';

export function ConfirmDialog(): ReactNode {
  const { question } = useStore(openQuestion);
  if (!question) return null;

  const { title, message, confirmLabel, cancelLabel = 'Cancel', danger, answer } = question;
  return (
    <Dialog opened title={title} onClose={() => answer(false)}>
      <Text component="div">{message}</Text>
      <DialogActions>
        <Button variant="default" data-autofocus onClick={() => answer(false)}>
          {cancelLabel}
        </Button>
        <Button color={danger ? 'red' : undefined} onClick={() => answer(true)}>
          {confirmLabel}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
