import { useQueryClient } from '@tanstack/react-query';

/** For after signing in. Nothing that was fetched for whoever came before is shown again. */
export function useRefreshViewer(): () => Promise<void> {
  const queryClient = useQueryClient();
  return () => {
    queryClient.removeQueries({ type: 'inactive' });
    return queryClient.invalidateQueries();
  };
}
