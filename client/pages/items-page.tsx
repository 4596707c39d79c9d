import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { FilterBar } from '#client/features/catalog/filter-bar.tsx';
import { ItemResults } from '#client/features/catalog/item-results.tsx';
import { PausedNotice } from '#client/features/catalog/paused-notice.tsx';
import { useCoverPhoto } from '#client/features/catalog/use-cover-photo.ts';
import { useShopSettings } from '#client/features/catalog/use-shop-settings.ts';
import { OpenItem } from '#client/features/item/open-item.tsx';
import { PageHead } from '#client/ui/page-head.tsx';
import { Page } from '#client/ui/page.tsx';
import { Section } from '#client/ui/section.tsx';
import { paths } from '#shared/routes.ts';
import { homeShareImage } from '#shared/share-image.ts';

export default function ItemsPage(): ReactNode {
  const { town, headline } = useShopSettings();
  const head = (
    <PageHead
      title="Browse available items"
      description={`Every piece for sale from a staged home in ${town}. Local pickup only.`}
      path={paths.items}
      imagePath={homeShareImage({ headline }, useCoverPhoto())}
    />
  );

  return (
    <>
      <PausedNotice />
      <Page
        title="Browse available items!"
        head={<OpenItem pageHead={head} />}
        actions={
          <Button component={Link} to={paths.storefront} variant="default">
            Browse by Room
          </Button>
        }
      >
        <FilterBar />
        <ItemResults />
        <Section
          title="Prefer Room-by-Room Shopping?"
          intro="See each piece where it stands, beside the things it was chosen to go with."
          actions={
            <Button component={Link} to={paths.storefront}>
              Explore the Rooms
            </Button>
          }
        />
      </Page>
    </>
  );
}
