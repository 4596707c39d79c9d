import { Text } from '@mantine/core';
import { IconReceipt2 } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { trpc, type Outputs } from '#client/api/trpc.ts';
import { EmptyState } from '#client/ui/states.tsx';
import { formatAmount } from '#shared/money.ts';
import { isActiveOrder, shortId } from '#shared/order.ts';
import { formatDate } from '#shared/pickup-time.ts';
import { links } from '#shared/routes.ts';
import { CsvButton } from '../panel/csv-button.tsx';
import { byCursor, Paged } from '#client/features/loading/paged.tsx';
import { Panel, PanelSection } from '../panel/panel.tsx';
import { Row, Rows } from '../panel/rows.tsx';
import { deductionsOf, owedCents, Totals } from './totals.tsx';

export default function StatementTab(): ReactNode {
  const query = trpc.admin.statement.useInfiniteQuery({}, byCursor);
  const totals = query.data?.pages[0]?.totals;

  return (
    <Panel
      title="Statement"
      intro="What the home’s seller has earned. Paying them is manual: Roomful sends no payout and does not record yours."
      actions={<CsvButton href={links.statementCsv} />}
    >
      <Paged
        query={query}
        failure="Failed to load the statement."
        empty={
          <EmptyState
            icon={<IconReceipt2 stroke={1.25} />}
            title="No sales yet"
            message="Each paid order gets a line here."
          />
        }
      >
        {(lines) => (
          <>
            {totals && <Totals {...totals} />}
            <PanelSection title="By Order">
              <Rows label="Statement lines">
                {lines.map((line) => (
                  <Line key={line.orderId} {...line} />
                ))}
              </Rows>
            </PanelSection>
          </>
        )}
      </Paged>
    </Panel>
  );
}

function Line(line: Outputs['admin']['statement']['rows'][number]): ReactNode {
  const { orderId, status, paidAt, buyerName, titles, salesCents } = line;
  const deductions = deductionsOf(line).filter(({ cents }) => cents > 0);
  const settled = status === 'cancelled' ? 'Cancelled' : 'Released';

  return (
    <Row
      title={titles}
      end={
        <div>
          <Text fw={600} ta="right">
            {formatAmount(owedCents(line))}
          </Text>
          <Text size="xs" c="dimmed" ta="right">
            {isActiveOrder(status) ? 'Awaiting pickup' : settled}
          </Text>
        </div>
      }
    >
      <p>
        {buyerName}, #{shortId(orderId)}
      </p>
      <p>
        Paid {formatAmount(salesCents)} on {formatDate(paidAt)}
      </p>
      {deductions.map(({ label, cents }) => (
        <p key={label}>
          {label}: {formatAmount(cents)}
        </p>
      ))}
    </Row>
  );
}
