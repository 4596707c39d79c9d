import { Anchor, Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { AvailabilityBadge } from '#client/features/catalog/badges.tsx';
import type { Item } from '#client/features/catalog/catalog-types.ts';
import { Price } from '#client/features/catalog/price.tsx';
import { ShareButton } from '#client/features/share/share-button.tsx';
import { links } from '#shared/routes.ts';
import classes from './item-details.module.css';
import { ItemFacts } from './item-facts.tsx';
import { ItemGallery } from './item-gallery.tsx';
import { itemBlurb } from './item-head.tsx';
import { PurchaseActions } from './purchase-actions.tsx';

export function ItemDetails({ item }: { item: Item }): ReactNode {
  const { title, photoId, availability, description, retailUrl } = item;
  const subject = { title, photoId, text: itemBlurb(item), path: links.item(item) };

  return (
    <div className={classes.details}>
      <div className={classes.photos}>
        <ItemGallery title={title} photoIds={item.photoIds} />
        {availability !== 'available' && (
          <div className={classes.flag}>
            <AvailabilityBadge availability={availability} />
          </div>
        )}
      </div>
      <div className={classes.words}>
        <Group justify="space-between" align="start" wrap="nowrap" gap="xs">
          <Price item={item} large withSavings />
          <ShareButton
            subject={{ type: 'item', ...subject }}
            variant="subtle"
            px="xs"
            flex="none"
          />
        </Group>
        {description && <p className={classes.description}>{description}</p>}
        {retailUrl && (
          <Anchor
            href={retailUrl}
            target="_blank"
            rel="noreferrer nofollow"
            fz="sm"
            w="fit-content"
          >
            View original retail listing
          </Anchor>
        )}
        <ItemFacts item={item} />
        <div className={classes.actions}>
          <PurchaseActions item={item} />
        </div>
      </div>
    </div>
  );
}
