import { Button } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { withCommas } from '#shared/commas.ts';
import { Rows } from '../panel/rows.tsx';

const ROWS_AT_ONCE = 100;

interface LongRowsProps<Row> {
  label: string;
  rows: Row[];
  children: (row: Row) => ReactNode;
}

/** A home may have thousands of pieces, which would stall a phone if all were drawn at once. */
export function LongRows<Row>({ label, rows, children }: LongRowsProps<Row>): ReactNode {
  const [shown, setShown] = useState(ROWS_AT_ONCE);
  return (
    <>
      <Rows label={label}>{rows.slice(0, shown).map((row) => children(row))}</Rows>
      {rows.length > shown && (
        <Button variant="default" mt="md" onClick={() => setShown(shown + ROWS_AT_ONCE)}>
          Show More ({withCommas(rows.length - shown)})
        </Button>
      )}
    </>
  );
}
