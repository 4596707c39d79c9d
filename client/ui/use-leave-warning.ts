import { useWindowEvent } from '@mantine/hooks';

/** Has the browser ask before the tab is closed or reloaded. */
export function useLeaveWarning(hasUnsavedWork: boolean): void {
  useWindowEvent('beforeunload', (event) => {
    if (hasUnsavedWork) event.preventDefault();
  });
}
