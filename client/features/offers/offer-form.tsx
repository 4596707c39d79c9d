import { Button, Stack, Text } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { errorMessage, isSignedOut, refusalReason, trpc } from '#client/api/trpc.ts';
import type { Item } from '#client/features/catalog/catalog-types.ts';
import { useOnce } from '#client/features/retries/use-once.ts';
import { CountedTextarea } from '#client/ui/counted-textarea.tsx';
import { DialogActions } from '#client/ui/dialog.tsx';
import { DollarInput } from '#client/ui/dollar-input.tsx';
import { focusFirstError } from '#client/ui/focus.ts';
import { Notice } from '#client/ui/notice.tsx';
import { toast } from '#client/ui/toast.ts';
import { formatDuration } from '#shared/duration.ts';
import { formatPrice, parseDollars, savings } from '#shared/money.ts';
import { OFFER_LIFETIME, offerProblem, offerRange } from '#shared/offer.ts';
import { makeOfferSchema, MAX_OFFER_NOTE } from '#shared/schemas/offer.ts';

export function OfferForm({ item, onClose }: { item: Item; onClose: () => void }): ReactNode {
  const utils = trpc.useUtils();
  const { minCents, maxCents } = offerRange(item.askingCents);
  const range = `From ${formatPrice(minCents)} to ${formatPrice(maxCents)}`;
  const form = useForm({
    initialValues: { price: '', message: '' },
    validate: {
      price: (typed) => offerProblem(parseDollars(typed) ?? 0, item.askingCents) && range,
      message: (typed) => makeOfferSchema.shape.message.safeParse(typed).error?.issues[0]?.message,
    },
  });

  const make = useOnce(trpc.useUtils().client.offers.make.mutate, {
    onMutate: toast.dismissAll,
    async onSuccess({ status }) {
      if (status === 'pending') {
        const news =
          "Your offer has been sent to the seller. You'll receive an email when they respond.";
        toast.success('Offer Submitted', news);
        onClose();
      }
      if (status === 'accepted') toast.success('Offer Accepted', 'The piece is held for you.');
      await utils.offers.mine.invalidate();
    },
    onError: explainFailure,
  });

  const priceCents = parseDollars(form.values.price) ?? 0;
  const priceProblem = offerProblem(priceCents, item.askingCents);
  const saved = priceProblem ? null : savings(priceCents, item.retailCents);
  const submit = form.onSubmit(
    ({ message }) => make.mutate({ productId: item.id, priceCents, message }),
    (errors) => {
      if (priceProblem) toast.error('Invalid Offer', priceProblem);
      focusFirstError(errors);
    },
  );

  if (maxCents < minCents) return <Notice tone="heed">{priceProblem}</Notice>;
  return (
    <form noValidate onSubmit={submit}>
      <Stack gap="sm">
        {make.isSuccess && make.data.status === 'rejected' && (
          <Notice tone="problem" role="alert">
            <strong>Offer declined.</strong> The seller won’t take{' '}
            {formatPrice(make.variables.priceCents)} for this piece. You can try a higher offer.
          </Notice>
        )}
        {item.availability === 'held' && (
          <Notice tone="heed">
            This piece is on hold. The seller can accept your offer if that sale falls through.
          </Notice>
        )}
        <DollarInput
          label={item.taxBasisPoints > 0 ? 'Your offer, plus tax' : 'Your offer'}
          data-autofocus
          description={
            saved
              ? `You save ${formatPrice(saved.cents)} (${saved.percent}%) off retail price`
              : range
          }
          inputWrapperOrder={['label', 'input', form.errors.price ? 'error' : 'description']}
          {...form.getInputProps('price')}
        />
        <CountedTextarea
          label="Note to the seller (optional)"
          limit={MAX_OFFER_NOTE}
          {...form.getInputProps('message')}
        />
        <Text c="dimmed" fz="sm">
          You pay nothing until there is a deal. Offers expire after{' '}
          {formatDuration(OFFER_LIFETIME)} if not answered.
        </Text>
      </Stack>
      <DialogActions>
        <Button variant="default" onClick={onClose}>
          Cancel
        </Button>
        <Button type="submit" loading={make.isPending}>
          Submit Offer
        </Button>
      </DialogActions>
    </form>
  );
}

function explainFailure(error: unknown): void {
  if (isSignedOut(error))
    return toast.error('Authentication Required', 'Please log in to make an offer.');

  const message = errorMessage(error, 'Failed to submit offer. Please try again.');
  const reason = refusalReason(error);
  if (reason === 'invalidOffer') toast.error('Invalid Offer', message);
  else toast.error(reason === 'salesPaused' ? 'Sales Paused' : 'Error', message);
}
