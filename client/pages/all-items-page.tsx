import type { ReactNode } from 'react';
import { FilterBar } from '#client/features/catalog/filter-bar.tsx';
import { ItemResults } from '#client/features/catalog/item-results.tsx';
import { OtherWay } from '#client/features/catalog/other-way.tsx';
import { OpenItem } from '#client/features/item/open-item.tsx';
import { PageHead } from '#client/ui/page-head.tsx';
import { Page } from '#client/ui/page.tsx';
import { paths } from '#shared/routes.ts';

const TITLE = 'Search all homes';

export default function AllItemsPage(): ReactNode {
  const head = (
    <PageHead
      title={TITLE}
      description="Every piece for sale in our staged homes near Boston. Local pickup only."
      path={paths.allItems}
    />
  );

  return (
    <Page
      title={TITLE}
      dense
      head={<OpenItem homeId={undefined} pageHead={head} />}
      actions={<OtherWay to={paths.homes}>Browse by Home</OtherWay>}
    >
      <FilterBar />
      <ItemResults />
    </Page>
  );
}
