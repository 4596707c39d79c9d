import { Button, CloseButton, NumberInput, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Dialog, DialogActions } from '#client/ui/dialog.tsx';
import { countOf } from '#shared/plural.ts';
import { links } from '#shared/routes.ts';
import classes from './bulk-bar.module.css';
import { actionLabels, type Bulk, type SimpleAction } from './use-bulk-change.ts';

const SKIPPED_SHOWN = 3;

interface BulkBarProps {
  ids: string[];
  bulk: Bulk;
  onClear: () => void;
}

/** What can be done with a selection and then, in the same place, what came of it. */
export function BulkBar({ ids, bulk, onClear }: BulkBarProps): ReactNode {
  const [isReducing, setReducing] = useState(false);
  const { outcome, isPending } = bulk;
  const button = { variant: 'default', size: 'sm', px: 'sm', disabled: isPending };

  if (ids.length === 0) {
    return (
      <div className={classes.bar} aria-live="polite" data-empty={!outcome || undefined}>
        {outcome && (
          <>
            <div className={classes.says}>
              <Text fw={500}>{outcome.summary}</Text>
              <Skipped skipped={outcome.skipped} />
            </div>
            {outcome.undo && (
              <Button {...button} onClick={outcome.undo}>
                Undo
              </Button>
            )}
            <CloseButton size={40} iconSize={18} aria-label="Dismiss" onClick={bulk.dismiss} />
          </>
        )}
      </div>
    );
  }

  return (
    <div className={classes.bar} aria-live="polite">
      <Text fw={500} className={classes.says}>
        {ids.length.toLocaleString('en-US')} selected
      </Text>
      <div className={classes.actions}>
        {Object.entries(actionLabels).map(([action, label]) => (
          <Button
            key={action}
            {...button}
            onClick={() => bulk.apply({ action: action as SimpleAction, ids })}
          >
            {label}
          </Button>
        ))}
        <Button {...button} onClick={() => setReducing(true)}>
          Reduce by %
        </Button>
        <Button
          {...button}
          component={Link}
          to={links.adminProducts('tags')}
          state={{ productIds: ids }}
        >
          Print tags
        </Button>
      </div>
      <CloseButton size={40} iconSize={18} aria-label="Clear the selection" onClick={onClear} />
      <Dialog
        opened={isReducing}
        onClose={() => setReducing(false)}
        title={`Reduce ${countOf(ids.length, 'price')}`}
      >
        <ReduceForm
          onReduce={(percent) => {
            setReducing(false);
            bulk.apply({ action: 'reduce', ids, percent });
          }}
        />
      </Dialog>
    </div>
  );
}

function Skipped({ skipped }: Pick<NonNullable<Bulk['outcome']>, 'skipped'>): ReactNode {
  const more = skipped.length - SKIPPED_SHOWN;
  const lines = skipped.slice(0, SKIPPED_SHOWN).map(({ id, title, reason }) => (
    <Text key={id} size="sm">
      “{title}” was left as it is. {reason}
    </Text>
  ));
  return (
    <>
      {lines}
      {more > 0 && (
        <Text size="sm">
          So {more === 1 ? 'was' : 'were'} {countOf(more, 'other')}.
        </Text>
      )}
    </>
  );
}

function ReduceForm({ onReduce }: { onReduce: (percent: number) => void }): ReactNode {
  const [typed, setTyped] = useState<string | number>(10);
  const percent = Number(typed);
  const isValid = percent >= 1 && percent <= 99;

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        if (isValid) onReduce(percent);
      }}
    >
      <NumberInput
        label="Percent off"
        description="A checkout that has begun keeps its price."
        data-autofocus
        hideControls
        rightSection="%"
        value={typed}
        error={!isValid && 'Reduce by 1 to 99 percent.'}
        onFocus={(event) => event.currentTarget.select()}
        onChange={setTyped}
      />
      <DialogActions>
        <Button type="submit">Reduce prices</Button>
      </DialogActions>
    </form>
  );
}
