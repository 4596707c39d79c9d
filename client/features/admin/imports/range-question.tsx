import { Button, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { readPriceRange } from '#shared/import/read-price.ts';
import { countOf } from '#shared/plural.ts';
import { typedDollars } from '#client/features/admin/products/product-form-values.ts';
import classes from './import.module.css';
import type { ImportPlan } from './use-import-plan.ts';

const choices: Record<string, (low: number, high: number) => number> = {
  'Low End': (low) => low,
  Middle: (low, high) => Math.round((low + high) / 2),
  'High End': (_, high) => high,
};

/** A sheet of estimates has a range in every row. One answer fills them all in. */
export function RangeQuestion({ plan }: { plan: ImportPlan }): ReactNode {
  const ranges = plan.rows.flatMap(({ rowNumber, askingCents, text, outcome }) => {
    const isOpen = outcome === 'problem' && askingCents === null;
    const range = isOpen && readPriceRange(text.askingCents ?? '');
    return range ? [{ rowNumber, ...range }] : [];
  });
  if (ranges.length === 0) return null;

  function fillIn(choose: (typeof choices)[string]): void {
    const prices = ranges.map(
      ({ rowNumber, low, high }) => [rowNumber, typedDollars(choose(low, high))] as const,
    );
    plan.fix('askingCents', new Map(prices));
  }

  return (
    <div className={classes.question}>
      <Text fw={500}>
        Which price do you ask in the {countOf(ranges.length, 'row')} with a range?
      </Text>
      <Text size="sm" c="dimmed">
        Or type a price in each row below.
      </Text>
      <Group gap="xs" mt="sm">
        {Object.entries(choices).map(([label, choose]) => (
          <Button key={label} variant="default" px="sm" onClick={() => fillIn(choose)}>
            {label}
          </Button>
        ))}
      </Group>
    </div>
  );
}
