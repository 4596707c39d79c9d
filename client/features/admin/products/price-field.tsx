import { IconCheck } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { errorMessage, trpc } from '#client/api/trpc.ts';
import { DollarInput } from '#client/ui/dollar-input.tsx';
import { parseDollars } from '#shared/money.ts';
import { NOT_A_PRICE, typedDollars } from './product-form-values.ts';
import classes from './products.module.css';

interface PriceFieldProps {
  product: { id: string; title: string; askingCents: number };
}

/** Saves on Enter or on leaving the field. Escape puts the old price back. */
export function PriceField({ product: { id, title, askingCents } }: PriceFieldProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  const [problem, setProblem] = useState<string>();
  const utils = trpc.useUtils();
  const update = trpc.admin.products.update.useMutation({
    scope: { id },
    onSuccess: async (_, saved) => {
      await utils.admin.products.invalidate();
      setTyped((latest) => (parseDollars(latest ?? '') === saved.askingCents ? undefined : latest));
    },
    onError: (error) => setProblem(errorMessage(error, 'Failed to update product')),
  });
  const isSaved = update.isSuccess && update.variables.askingCents === askingCents && !typed;

  function type(text: string | undefined): void {
    setTyped(text);
    setProblem(undefined);
  }

  function save(): void {
    if (typed === undefined) return;
    const cents = parseDollars(typed);
    if (cents === null) setProblem(NOT_A_PRICE);
    else if (cents === askingCents && !update.isPending) type(undefined);
    else update.mutate({ id, askingCents: cents });
  }

  return (
    <DollarInput
      className={classes.price}
      aria-label={`Price of ${title}`}
      enterKeyHint="done"
      value={typed ?? typedDollars(askingCents)}
      error={problem}
      errorProps={{ role: 'alert' }}
      rightSectionWidth={24}
      rightSection={
        <output>{isSaved && <IconCheck size={16} color="var(--accent)" title="Saved" />}</output>
      }
      onFocus={(event) => event.currentTarget.select()}
      onChange={(event) => type(event.currentTarget.value)}
      onBlur={save}
      onKeyDown={({ key }) => {
        if (key === 'Enter') save();
        if (key === 'Escape') type(undefined);
      }}
    />
  );
}
