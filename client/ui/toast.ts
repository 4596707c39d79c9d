import { notifications } from '@mantine/notifications';

interface ToastOptions {
  durationMs?: number;
}

type Toast = (title: string, message?: string, options?: ToastOptions) => void;

export const toast = {
  success: toastIn('forest', 4000),
  info: toastIn('gray.8', 6000),
  error: toastIn('red', 8000),
  /** For the start of another try, whose answer must not be mistaken for the last one's. */
  dismissAll: (): void => notifications.clean(),
};

function toastIn(color: string, usualDurationMs: number): Toast {
  return (title, message, { durationMs = usualDurationMs } = {}) => {
    // The same words twice show once.
    const id = `${title}:${message}`;
    notifications.show({
      id,
      color,
      title,
      message,
      autoClose: durationMs,
      closeButtonProps: { 'aria-label': 'Dismiss' },
    });
  };
}
