import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { FilterBar } from '#client/features/catalog/filter-bar.tsx';
import { ItemResults } from '#client/features/catalog/item-results.tsx';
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
      head={<OpenItem homeId={undefined} pageHead={head} />}
      actions={
        <Button component={Link} to={paths.homes} variant="default">
          Browse by Home
        </Button>
      }
    >
      <FilterBar />
      <ItemResults />
    </Page>
  );
}
