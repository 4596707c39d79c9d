import { Button } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { trpc } from '#client/api/trpc.ts';
import type { Offer } from '#client/features/offers/offer-types.ts';
import { confirm } from '#client/ui/confirm.ts';
import { toast } from '#client/ui/toast.ts';
import { offerTransitions, openOfferStatuses, type OfferAction } from '#shared/offer.ts';
import { actionsFor } from '#shared/transition.ts';
import { useChange } from '../panel/use-change.ts';
import { AnswerDialog, type Answer } from './answer-dialog.tsx';

const answerLabels = { accept: 'Accept', counter: 'Counter', reject: 'Reject' };

/** The moves that the table of transitions leaves open to the seller. */
export function OfferButtons({ offer }: { offer: Offer }): ReactNode {
  const [answer, setAnswer] = useState<Answer>();
  const actions = actionsFor<OfferAction, Offer['status']>(
    offerTransitions,
    offer.status,
    'seller',
  );

  return (
    <>
      {actions.filter(isAnswer).map((action) => (
        <Button
          key={action}
          variant={action === 'accept' ? 'filled' : 'default'}
          onClick={() => setAnswer(action)}
        >
          {answerLabels[action]}
        </Button>
      ))}
      {actions.includes('cancel') && <CancelButton offer={offer} />}
      {answer && (
        <AnswerDialog offer={offer} answer={answer} onClose={() => setAnswer(undefined)} />
      )}
    </>
  );
}

function isAnswer(action: OfferAction): action is Answer {
  return action in answerLabels;
}

function CancelButton({ offer: { id, status, buyerName, item } }: { offer: Offer }): ReactNode {
  const isDeal = status === 'accepted';
  const label = isDeal ? 'Cancel Deal' : 'Cancel Offer';
  const cancel = trpc.admin.offers.cancel.useMutation({
    ...useChange('Failed to cancel offer.'),
    onSuccess: () => toast.success(isDeal ? 'Deal cancelled' : 'Offer cancelled', item.title),
  });

  async function askToCancel(): Promise<void> {
    const isSure = await confirm({
      title: isDeal ? 'Cancel this deal?' : 'Cancel this offer?',
      message: isDeal
        ? `“${item.title}” goes back on sale, and ${buyerName} is emailed.`
        : `The offer on “${item.title}” ends, and ${buyerName} is emailed.`,
      confirmLabel: label,
      cancelLabel: 'Keep It',
      danger: true,
    });
    const seenStatus = openOfferStatuses.find((open) => open === status);
    if (isSure) cancel.mutate({ offerId: id, seenStatus });
  }

  return (
    <Button
      variant={status === 'pending' ? 'subtle' : 'default'}
      c="red.7"
      color="red"
      loading={cancel.isPending}
      onClick={() => void askToCancel()}
    >
      {status === 'pending' ? 'Cancel' : label}
    </Button>
  );
}
