import { useDeferredValue, useMemo, useState } from 'react';
import type { Field, Layout } from '#shared/import/fields.ts';
import { guessLayout } from '#shared/import/guess-layout.ts';
import type { QuantityChoice } from '#shared/import/quantity.ts';
import { readRows, type Fixes } from '#shared/import/read-rows.ts';
import type { Sheet } from '#shared/import/sheet.ts';
import { planImport, type ListedItem, type PlannedRow, type RowChoices } from './plan-import.ts';

export interface ImportPlan {
  rows: PlannedRow[];
  totalRowNumbers: number[];
  /** False for the moment in which the rows have not caught up with a keystroke. */
  isCurrent: boolean;
  layout: Layout;
  setLayout: (layout: Layout) => void;
  fixes: Fixes;
  fix: (field: Field, textByRow: Map<number, string>) => void;
  choices: Record<number, RowChoices>;
  choose: (rowNumber: number, choices: RowChoices) => void;
  /** For every row that has no choice of its own. */
  quantityChoice: QuantityChoice | undefined;
  setQuantityChoice: (choice: QuantityChoice) => void;
}

/** A sheet with the seller's corrections. None of it leaves the browser until they confirm. */
export function useImportPlan(sheet: Sheet, listed: ListedItem[]): ImportPlan {
  const [layout, setLayout] = useState(() => guessLayout(sheet));
  const [fixes, setFixes] = useState<Fixes>({});
  const [choices, setChoices] = useState<ImportPlan['choices']>({});
  const [quantityChoice, setQuantityChoice] = useState<QuantityChoice>();

  // Typing stays quick while thousands of rows are read again.
  const settledFixes = useDeferredValue(fixes);
  const read = useMemo(() => readRows(sheet, layout, settledFixes), [sheet, layout, settledFixes]);
  const rows = useMemo(
    () => planImport(read.rows, listed, (row) => ({ quantity: quantityChoice, ...choices[row] })),
    [read, listed, quantityChoice, choices],
  );

  function fix(field: Field, textByRow: Map<number, string>): void {
    const next = { ...fixes };
    for (const [row, text] of textByRow) next[row] = { ...fixes[row], [field]: text };
    setFixes(next);
  }

  return {
    rows,
    totalRowNumbers: read.totalRowNumbers,
    isCurrent: settledFixes === fixes,
    layout,
    setLayout,
    fixes,
    fix,
    choices,
    choose: (row, chosen) => setChoices({ ...choices, [row]: { ...choices[row], ...chosen } }),
    quantityChoice,
    setQuantityChoice,
  };
}
