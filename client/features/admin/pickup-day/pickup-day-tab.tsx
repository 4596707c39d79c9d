import { Button } from '@mantine/core';
import { IconCalendarTime } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import { trpc } from '#client/api/trpc.ts';
import { EmptyState } from '#client/ui/states.tsx';
import { links } from '#shared/routes.ts';
import { Loaded } from '#client/features/loading/loaded.tsx';
import { Panel } from '../panel/panel.tsx';
import { CodeEntry } from './code-entry.tsx';
import { PickupList } from './pickup-list.tsx';
import { WindowSelect, windowOfTheDay } from './window-select.tsx';

export default function PickupDayTab(): ReactNode {
  const [params, setParams] = useSearchParams();
  const query = trpc.admin.pickup.windows.useQuery();

  return (
    <Panel title="Pickup Day">
      <CodeEntry />
      <Loaded query={query} failure="Failed to load pickup configuration.">
        {(windows) => {
          const window =
            windows.find(({ id }) => id === params.get('window')) ?? windowOfTheDay(windows);
          return window ? (
            <PickupList
              window={window}
              chooser={
                <WindowSelect
                  windows={windows}
                  value={window.id}
                  onChange={(id) => setParams({ tab: 'pickup-day', window: id }, { replace: true })}
                />
              }
            />
          ) : (
            <EmptyState icon={<IconCalendarTime stroke={1.25} />} title="No pickup windows yet">
              <Button component={Link} to={links.admin('pickup')}>
                Add a Window
              </Button>
            </EmptyState>
          );
        }}
      </Loaded>
    </Panel>
  );
}
