import { Anchor, Badge, Button } from '@mantine/core';
import { IconAddressBook } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { trpc } from '#client/api/trpc.ts';
import { EmptyState } from '#client/ui/states.tsx';
import { leadRoleLabels } from '#shared/people.ts';
import { formatDate } from '#shared/pickup-time.ts';
import { links } from '#shared/routes.ts';
import { CsvButton } from '../panel/csv-button.tsx';
import { byCursor, Paged } from '#client/features/loading/paged.tsx';
import { Panel } from '../panel/panel.tsx';
import { Row, Rows } from '../panel/rows.tsx';
import { useChange } from '../panel/use-change.ts';

export default function LeadsTab(): ReactNode {
  const query = trpc.admin.leads.list.useInfiniteQuery({}, byCursor);
  const markSeen = trpc.admin.leads.markSeen.useMutation(
    useChange('Failed to mark leads as seen.'),
  );

  return (
    <Panel
      title="Leads"
      intro="People who asked to be contacted, from the form on the home page."
      actions={<CsvButton href={links.leadsCsv} />}
    >
      <Paged
        query={query}
        failure="Failed to load leads."
        empty={
          <EmptyState
            icon={<IconAddressBook stroke={1.25} />}
            title="No leads yet"
            message="You get an email with each new one."
          />
        }
      >
        {(leads) => (
          <>
            {leads.some(({ isNew }) => isNew) && (
              <Button
                variant="light"
                mb="md"
                loading={markSeen.isPending}
                onClick={() => markSeen.mutate()}
              >
                Mark All as Seen
              </Button>
            )}
            <Rows label="Leads">
              {leads.map(({ id, firstName, lastName, email, role, zip, createdAt, isNew }) => (
                <Row
                  key={id}
                  title={`${firstName} ${lastName}`}
                  badge={isNew && <Badge>New</Badge>}
                >
                  <Anchor
                    href={`mailto:${encodeURIComponent(email).replace('%40', '@')}`}
                    size="sm"
                  >
                    {email}
                  </Anchor>
                  <p>
                    {[leadRoleLabels[role], zip, formatDate(createdAt)].filter(Boolean).join(' · ')}
                  </p>
                </Row>
              ))}
            </Rows>
          </>
        )}
      </Paged>
    </Panel>
  );
}
