import { Badge, Button, Title } from '@mantine/core';
import { IconRosetteDiscountCheck } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { trpc } from '#client/api/trpc.ts';
import { ALL_ITEMS } from '#client/features/catalog/item-filters.ts';
import { ItemGrid } from '#client/features/catalog/item-grid.tsx';
import { PausedNotice } from '#client/features/catalog/paused-notice.tsx';
import { RoomGrid } from '#client/features/catalog/room-grid.tsx';
import { useCoverPhoto } from '#client/features/catalog/use-cover-photo.ts';
import { useShopSettings } from '#client/features/catalog/use-shop-settings.ts';
import { OpenItem } from '#client/features/item/open-item.tsx';
import { PageHead } from '#client/ui/page-head.tsx';
import { Column } from '#client/ui/page.tsx';
import { Photo } from '#client/ui/photo.tsx';
import { Section } from '#client/ui/section.tsx';
import { paths } from '#shared/routes.ts';
import { homeShareImage } from '#shared/share-image.ts';
import classes from './storefront-page.module.css';

export default function StorefrontPage(): ReactNode {
  const photoId = useCoverPhoto();
  const { headline: title, town, showsMlsBadge } = useShopSettings();
  const invitation = `The furniture in this ${town} home is for sale. Pay online, and pick it up at the house.`;

  return (
    <>
      <PausedNotice />
      <div>
        <Photo photoId={photoId} alt="" sizes="100vw" className={classes.photo} priority />
        <Column>
          <div className={classes.words}>
            <div>
              {showsMlsBadge && (
                <Badge
                  size="lg"
                  fz={11}
                  leftSection={<IconRosetteDiscountCheck size={16} aria-hidden />}
                >
                  MLS Verified Seller
                </Badge>
              )}
              <Title>{title}</Title>
            </div>
            <div>
              <p>{invitation}</p>
              <div className={classes.buttons}>
                <Button onClick={scrollToRooms}>Start Shopping Rooms</Button>
                <Button component={Link} to={paths.items} variant="default">
                  Browse by Item
                </Button>
              </div>
            </div>
          </div>
        </Column>
      </div>
      <Column>
        <Section
          id="rooms"
          title="Room Gallery"
          intro="Step into a room, and tap any marked piece."
        >
          <RoomGrid />
        </Section>
        <FeaturedItems />
      </Column>
      <OpenItem
        pageHead={
          <PageHead
            title={title}
            description={invitation}
            path={paths.storefront}
            imagePath={homeShareImage({ headline: title }, photoId)}
          />
        }
      />
    </>
  );
}

function FeaturedItems(): ReactNode {
  const { data, isLoadingError } = trpc.shop.browse.useQuery(ALL_ITEMS);
  return (
    <Section
      title="Browse All Available Items"
      intro="Everything in the house in one list, to search and to sort by price."
      actions={
        <Button component={Link} to={paths.items} variant="default">
          View All Items
        </Button>
      }
    >
      {!isLoadingError && <ItemGrid items={data?.rows.slice(0, 4)} compact />}
    </Section>
  );
}

function scrollToRooms(): void {
  const behavior = matchMedia('(prefers-reduced-motion)').matches ? 'auto' : 'smooth';
  document.getElementById('rooms')?.scrollIntoView({ behavior });
}
