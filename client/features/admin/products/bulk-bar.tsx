import { Button, CloseButton, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { withCommas } from '#shared/commas.ts';
import { countOf } from '#shared/plural.ts';
import { links } from '#shared/routes.ts';
import { useHome } from '../panel/use-home.ts';
import classes from './bulk-bar.module.css';
import { ReduceDialog } from './reduce-dialog.tsx';
import { actionLabels, type Bulk, type SimpleAction } from './use-bulk-change.ts';

const TITLES_SHOWN = 3;
const inWords = new Intl.ListFormat('en-GB');

interface BulkBarProps {
  ids: string[];
  bulk: Bulk;
  onClear: () => void;
}

/** What can be done with a selection and then, in the same place, what came of it. */
export function BulkBar({ ids, bulk, onClear }: BulkBarProps): ReactNode {
  const { link } = useHome();
  const [isReducing, setReducing] = useState(false);
  const { outcome, isPending } = bulk;
  const button = { variant: 'default', size: 'sm', px: 'sm', disabled: isPending };

  if (ids.length === 0) {
    return (
      <div className={classes.bar} aria-live="polite" data-empty={!outcome || undefined}>
        {outcome && (
          <>
            <div key={outcome.summary} ref={catchFocus} tabIndex={-1} className={classes.says}>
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
        {withCommas(ids.length)} selected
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
          to={link(links.adminProducts('tags'))}
          state={{ productIds: ids }}
        >
          Print Tags
        </Button>
      </div>
      <CloseButton size={40} iconSize={18} aria-label="Clear the selection" onClick={onClear} />
      {isReducing && (
        <ReduceDialog ids={ids} onReduce={bulk.apply} onClose={() => setReducing(false)} />
      )}
    </div>
  );
}

/** The button that was pressed has left the bar. The keyboard carries on from here, to Undo. */
function catchFocus(element: HTMLElement | null): void {
  if (document.activeElement === document.body) element?.focus({ preventScroll: true });
}

/** A line for each reason, the rarest first, so that one held piece is not lost among many hidden. */
function Skipped({ skipped }: Pick<NonNullable<Bulk['outcome']>, 'skipped'>): ReactNode {
  const groups = [...new Set(skipped.map(({ reason }) => reason))].map((reason) => ({
    reason,
    titles: skipped.filter((item) => item.reason === reason).map(({ title }) => `“${title}”`),
  }));

  return groups
    .toSorted((a, b) => a.titles.length - b.titles.length)
    .map(({ reason, titles }) => {
      const others = titles.slice(1, TITLES_SHOWN);
      if (titles.length > TITLES_SHOWN) others.push(countOf(titles.length - TITLES_SHOWN, 'other'));
      const likewise = others.length > 0 ? ` The same goes for ${inWords.format(others)}.` : '';
      return (
        <Text key={reason} size="sm">
          {`${titles[0]} was left as it is. ${reason}${likewise}`}
        </Text>
      );
    });
}
