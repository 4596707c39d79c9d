import { Button, Divider, Group } from '@mantine/core';
import { useEffect, useRef, type ReactNode } from 'react';
import { Link, useLocation, useNavigate, useNavigation } from 'react-router-dom';
import { Dialog } from '#client/ui/dialog.tsx';
import { paths } from '#shared/routes.ts';
import { CodeForm } from './code-form.tsx';
import { signInPath, usePromptReason, type SignInReason } from './sign-in-prompt.ts';
import { takeUnfinished } from './unfinished.ts';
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
  message: {
    title: 'Sign in to continue',
    message: 'You need an account so that the seller’s reply can reach you.',
  },
  default: {
    title: 'Sign in to continue',
    message: 'You need an account for this.',
  },
};

export function SignInDialog(): ReactNode {
  const viewer = useViewer();
  const reason = usePromptReason();
  const navigate = useNavigate();
  const { pathname, search } = useLocation();
  const isLeaving = useNavigation().location?.pathname === paths.auth;
  usePromptEnding();
  if (!reason || viewer !== null || isLeaving) return null;

  const next = pathname + search;
  const close = () => void navigate(-1);
  return (
    <Dialog opened onClose={close} title={wording[reason].title} size="26rem">
      <CodeForm intro={wording[reason].message} />
      <Divider label="or with a password" my="md" />
      <Group grow gap="xs" preventGrowOverflow={false}>
        <Button component={Link} to={signInPath({ next })} variant="default" replace>
          Sign In
        </Button>
        <Button component={Link} to={signInPath({ next, signUp: true })} variant="default" replace>
          Create Account
        </Button>
      </Group>
      <Button variant="subtle" fullWidth mt="xs" onClick={close}>
        Continue Browsing
      </Button>
    </Dialog>
  );
}

/** Signing in takes the prompt out of the history. Turning it down drops what was begun. */
function usePromptEnding(): void {
  const isSignedIn = Boolean(useViewer());
  const isOpen = usePromptReason() !== undefined;
  const isOnSignInPage = useLocation().pathname === paths.auth;
  const navigate = useNavigate();
  const stage = useRef<'closed' | 'open' | 'leaving'>('closed');

  useEffect(() => {
    if (!isOpen) {
      if (stage.current === 'open' && !isSignedIn && !isOnSignInPage) takeUnfinished();
      stage.current = 'closed';
    } else if (stage.current !== 'leaving') {
      stage.current = isSignedIn ? 'leaving' : 'open';
      if (isSignedIn) void navigate(-1);
    }
  }, [isOpen, isSignedIn, isOnSignInPage, navigate]);
}
