import { Group, Switch, Text, Title } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { EmptyState } from '#client/ui/states.tsx';
import { countOf } from '#shared/plural.ts';
import { useFirstRows } from '../panel/paged.tsx';
import { Rows } from '../panel/rows.tsx';
import { ImportRowItem, outcomes } from './import-row-item.tsx';
import type { ImportPlan } from './use-import-plan.ts';

export function ImportRows({ plan }: { plan: ImportPlan }): ReactNode {
  const { rows, totalRowNumbers, fixes } = plan;
  const [onlyProblems, setOnlyProblems] = useState(false);

  // A row that is being fixed stays in view once it is right.
  const troubled = rows.filter((row) => row.problems.length > 0 || fixes[row.rowNumber]);
  const [shown, showMore] = useFirstRows(onlyProblems && troubled.length > 0 ? troubled : rows);
  const counts = Object.entries(outcomes).flatMap(([outcome, { counted }]) => {
    const { length } = rows.filter((row) => row.outcome === outcome);
    return length > 0 ? [`${length.toLocaleString('en-US')} ${counted}`] : [];
  });

  if (rows.length === 0) {
    return (
      <EmptyState title="No items here" message="This sheet has no rows below its headings." />
    );
  }

  return (
    <section>
      <Group justify="space-between" align="end" gap="xs" mb="sm">
        <div>
          <Title order={3} size="h4">
            {countOf(rows.length, 'row')}
          </Title>
          <Text size="sm" c="dimmed">
            {counts.join(', ')}.
            {totalRowNumbers.length > 0 &&
              ` Left out as a total: row ${totalRowNumbers.join(', ')}.`}
          </Text>
        </div>
        {troubled.length > 0 && (
          <Switch
            size="md"
            label="Only rows to fix"
            checked={onlyProblems}
            onChange={(event) => setOnlyProblems(event.currentTarget.checked)}
          />
        )}
      </Group>
      <Rows label="Rows">
        {shown.map((row) => (
          <ImportRowItem key={row.rowNumber} row={row} plan={plan} />
        ))}
      </Rows>
      {showMore}
    </section>
  );
}
