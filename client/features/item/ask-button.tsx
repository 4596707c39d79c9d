import { Button } from '@mantine/core';
import { IconMessageCircle } from '@tabler/icons-react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { useRequireSignIn } from '#client/features/auth/sign-in-prompt.ts';

const AskDialog = lazy(() => import('#client/features/messages/ask-dialog.tsx'));

export function AskButton({ productId }: { productId: string }): ReactNode {
  const [isAsking, setIsAsking] = useState(false);
  const mayAsk = useRequireSignIn({ reason: 'message', about: productId, finish: ask });

  async function ask(): Promise<void> {
    setIsAsking(await mayAsk());
  }

  return (
    <>
      <Button
        variant="subtle"
        w="fit-content"
        px="xs"
        ml="-xs"
        leftSection={<IconMessageCircle size={18} stroke={1.5} aria-hidden />}
        onClick={() => void ask()}
      >
        Ask about this piece
      </Button>
      {isAsking && (
        <Suspense>
          <AskDialog productId={productId} onClose={() => setIsAsking(false)} />
        </Suspense>
      )}
    </>
  );
}
