import { TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { trpc } from '#client/api/trpc.ts';
import { byCursor, Paged } from '#client/features/loading/paged.tsx';
import { ORDER_REFRESH_MS } from '#client/features/orders/seller-order.ts';
import { easternDate } from '#shared/pickup-time.ts';
import { OrderCards } from '../orders/order-card.tsx';
import { Panel, PanelSection } from '../panel/panel.tsx';
import { useHome } from '../panel/use-home.ts';
import { DoorSale } from './door-sale.tsx';
import classes from './door.module.css';
import { Takings } from './takings.tsx';

export default function DoorTab(): ReactNode {
  const homeId = useHome().home.id;
  const [today] = useState(() => easternDate(new Date()));
  const [typed, setTyped] = useState(today);
  const day = typed || today;
  const sales = trpc.admin.orders.list.useInfiniteQuery(
    { homeId, atDoorOn: day },
    { ...byCursor, refetchInterval: ORDER_REFRESH_MS },
  );

  return (
    <Panel title="At the Door">
      <DoorSale homeId={homeId} />
      <PanelSection
        title="Takings"
        actions={
          <TextInput
            type="date"
            aria-label="Day"
            value={typed}
            onChange={(event) => setTyped(event.currentTarget.value)}
          />
        }
      >
        <Takings homeId={homeId} day={day} showsPeople />
        <div className={classes.sales}>
          <Paged query={sales} failure="Failed to fetch orders." empty={null}>
            {(orders) => <OrderCards orders={orders} />}
          </Paged>
        </div>
      </PanelSection>
    </Panel>
  );
}
