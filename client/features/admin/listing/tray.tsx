import { Text, TextInput, Title } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { formatPrice } from '#shared/money.ts';
import classes from './listing.module.css';

const MOST_SHOWN = 100;
const WORTH_SEARCHING = 8;

interface TrayProps {
  pieces: { id: string; title: string; askingCents: number; sku: string | null }[];
  pickedId: string | undefined;
  onPick: (id: string | undefined) => void;
}

/** The items that have no hotspot yet, such as those from a spreadsheet. */
export function Tray({ pieces, pickedId, onPick }: TrayProps): ReactNode {
  const [search, setSearch] = useState('');
  if (pieces.length === 0) return null;

  const wanted = search.trim().toLowerCase();
  const found = pieces.filter(({ title, sku }) =>
    `${title} ${sku ?? ''}`.toLowerCase().includes(wanted),
  );

  return (
    <section className={classes.tray} aria-labelledby="tray-title">
      <Title id="tray-title" order={3} size="h4">
        Waiting to be placed ({pieces.length.toLocaleString('en-US')})
      </Title>
      {(pieces.length > WORTH_SEARCHING || search) && (
        <TextInput
          type="search"
          aria-label="Find a waiting item"
          placeholder="Find"
          value={search}
          onChange={(event) => setSearch(event.currentTarget.value)}
        />
      )}
      <div className={classes.waiting}>
        {found.slice(0, MOST_SHOWN).map(({ id, title, askingCents }) => (
          <button
            key={id}
            type="button"
            aria-pressed={id === pickedId}
            onClick={() => onPick(id === pickedId ? undefined : id)}
          >
            <span>{title}</span> <span>{formatPrice(askingCents)}</span>
          </button>
        ))}
      </div>
      {(found.length === 0 || found.length > MOST_SHOWN) && (
        <Text size="sm" c="dimmed">
          {found.length === 0 ? 'No waiting item matches.' : 'Search to find the others.'}
        </Text>
      )}
    </section>
  );
}
