import { Button, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link, useLocation, useNavigate } from 'react-router-dom';
import { Dialog } from '#client/ui/dialog.tsx';
import { signInPath, type PromptState, type SignInReason } from './sign-in-prompt.ts';
import { useViewer } from './use-viewer.ts';

const wording: Record<SignInReason, { title: string; message: string }> = {
  cart: {
    title: 'Sign in to shop',
    message: 'You need an account to add pieces to your cart and check out.',
  },
  offer: {
    title: 'Sign in to make an offer',
    message: 'You need an account so that the seller’s answer can reach you.',
  },
  account: {
    title: 'Sign in to your account',
    message: 'Your orders, offers and messages are kept in your account.',
  },
  default: {
    title: 'Sign in to continue',
    message: 'You need an account for this.',
  },
};

export function SignInDialog(): ReactNode {
  const viewer = useViewer();
  const navigate = useNavigate();
  const { pathname, search, state } = useLocation();
  const reason = (state as PromptState | null)?.signInReason;
  if (!reason || viewer !== null) return null;

  const next = pathname + search;
  const close = () => void navigate(-1);
  return (
    <Dialog opened onClose={close} title={wording[reason].title} size="26rem">
      <Text c="dimmed">{wording[reason].message} We’ll bring you straight back here.</Text>
      <Stack gap="xs" mt="lg">
        <Button component={Link} to={signInPath({ next })} replace>
          Sign In
        </Button>
        <Button component={Link} to={signInPath({ next, signUp: true })} variant="default" replace>
          Create Account
        </Button>
        <Button variant="subtle" onClick={close}>
          Continue Browsing
        </Button>
      </Stack>
    </Dialog>
  );
}
