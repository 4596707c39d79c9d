import { Button, Stack, Text } from '@mantine/core';
import { useStore } from '@mantine/store';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Dialog } from '#client/ui/dialog.tsx';
import { signInPath, signInPrompt, type SignInReason } from './sign-in-prompt.ts';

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
  const { reason, next } = useStore(signInPrompt);
  if (!reason) return null;

  const close = () => signInPrompt.setState({});
  return (
    <Dialog opened onClose={close} title={wording[reason].title} size="26rem">
      <Text c="dimmed">{wording[reason].message} We’ll bring you straight back here.</Text>
      <Stack gap="xs" mt="lg">
        <Button component={Link} to={signInPath({ next })} onClick={close}>
          Sign In
        </Button>
        <Button
          component={Link}
          to={signInPath({ next, signUp: true })}
          variant="default"
          onClick={close}
        >
          Create Account
        </Button>
        <Button variant="subtle" onClick={close}>
          Continue Browsing
        </Button>
      </Stack>
    </Dialog>
  );
}
