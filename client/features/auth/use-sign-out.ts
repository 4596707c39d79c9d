import { useQueryClient } from '@tanstack/react-query';
import { useNavigate } from 'react-router-dom';
import { errorMessage, trpc } from '#client/api/trpc.ts';
import { toast } from '#client/ui/toast.ts';
import { paths } from '#shared/routes.ts';

export function useSignOut(): () => void {
  const navigate = useNavigate();
  const queryClient = useQueryClient();
  const { mutate } = trpc.auth.signOut.useMutation({
    async onSuccess() {
      // Leave first: a page for signed-in people would send a visitor to the sign-in form.
      await navigate(paths.landing, { flushSync: true });
      await queryClient.resetQueries();
    },
    onError: (error) => toast.error('Sign Out Failed', errorMessage(error, 'Please try again.')),
  });
  return () => mutate();
}
