import { Button, Checkbox, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { errorMessage, type Inputs, type Outputs } from '#client/api/trpc.ts';
import type { Basket } from '#client/features/door/use-basket.ts';
import { WindowPicker } from '#client/features/orders/window-picker.tsx';
import type { Once } from '#client/features/retries/use-once.ts';
import { confirm } from '#client/ui/confirm.ts';
import { ErrorText } from '#client/ui/error-text.tsx';
import { focusFirstError } from '#client/ui/focus.ts';
import { formatAmount, formatPrice } from '#shared/money.ts';
import { email } from '#shared/schemas/fields.ts';
import { TermsFields } from './terms-fields.tsx';
import classes from './door.module.css';
import { priceSale } from './price-sale.ts';

interface TakePaymentProps {
  basket: Basket;
  found: Outputs['admin']['sales']['basket'];
  /** False while `found` is the answer for an earlier basket. */
  isCurrent: boolean;
  sale: Once<Inputs['admin']['sales']['record'], Outputs['admin']['sales']['record']>;
}

const UNHEARD = 'The shop did not answer. Press again: the sale is never recorded twice.';

/** It is no `<form>`, or the keyboard's Go key would record a sale. */
export function TakePayment({ basket, found, isCurrent, sale }: TakePaymentProps): ReactNode {
  const { productIds, oddsAndEnds, includesTax, method } = basket;
  const { home, pieces, windows } = found;
  const odds = oddsAndEnds.map(({ askingCents, isShopStock }) => ({
    askingCents,
    ownerHomeId: isShopStock ? null : home.id,
  }));
  const priced = priceSale(home, [...pieces, ...odds], basket);
  const { agreed } = priced;
  // The browser keeps none of this, so that no buyer's address stays on a helper's phone.
  const form = useForm({
    initialValues: { isLater: false, pickupWindowId: '', buyerName: '', receiptEmail: '' },
    validate: {
      pickupWindowId: (id, { isLater }) => (isLater && !id ? 'Choose a pickup window.' : null),
      receiptEmail: (typed) =>
        typed.trim() ? email.safeParse(typed).error?.issues[0]?.message : null,
    },
  });
  const { isLater, pickupWindowId, buyerName, receiptEmail } = form.values;

  async function record(): Promise<void> {
    const { hasErrors, errors } = form.validate();
    if (hasErrors) return focusFirstError(errors);
    if (!agreed || !(await confirmIfOdd(agreed.totalCents - agreed.taxCents, priced.askingCents)))
      return;
    sale.mutate({
      homeId: home.id,
      productIds,
      oddsAndEnds,
      priceCents: agreed.priceCents,
      includesTax,
      seenTotalCents: agreed.totalCents,
      method,
      ...(isLater && { pickupWindowId, buyerName }),
      receiptEmail: receiptEmail.trim() || undefined,
    });
  }

  return (
    <section className={classes.payment} aria-label="Payment">
      <TermsFields terms={basket} priced={priced} onChange={basket.agree} />
      {(windows.length > 0 || isLater) && (
        <Checkbox
          size="md"
          label="They will collect it later"
          {...form.getInputProps('isLater', { type: 'checkbox' })}
        />
      )}
      {isLater && (
        <>
          <WindowPicker
            label="Pickup window"
            windows={windows}
            value={pickupWindowId}
            onChange={(id) => form.setFieldValue('pickupWindowId', id)}
          />
          {form.errors.pickupWindowId && <ErrorText>{form.errors.pickupWindowId}</ErrorText>}
          <TextInput
            label="Their name (optional)"
            description="For the pickup list"
            maxLength={100}
            autoComplete="off"
            {...form.getInputProps('buyerName')}
          />
        </>
      )}
      <TextInput
        type="email"
        label="Email a receipt (optional)"
        description="The address is used only for this order, and is never shown again."
        autoComplete="off"
        {...form.getInputProps('receiptEmail')}
      />
      {sale.error && <ErrorText>{errorMessage(sale.error, UNHEARD)}</ErrorText>}
      <Button
        size="lg"
        disabled={!agreed || !isCurrent}
        loading={sale.isPending}
        onClick={() => void record()}
      >
        {agreed ? `Record ${formatAmount(agreed.totalCents)} Paid` : 'Record the Sale'}
      </Button>
    </section>
  );
}

/** A digit too many or too few is easily typed, and a helper cannot undo a sale. */
async function confirmIfOdd(priceCents: number, askingCents: number): Promise<boolean> {
  if (priceCents >= askingCents / 4 && priceCents <= askingCents * 1.25) return true;
  return confirm({
    title: `Sell for ${formatPrice(priceCents)}?`,
    message: `The tags add up to ${formatPrice(askingCents)}.`,
    confirmLabel: 'Record the Sale',
  });
}
