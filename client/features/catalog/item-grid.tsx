import { Skeleton } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useItemLink } from '#client/features/item/use-open-item.ts';
import { Photo } from '#client/ui/photo.tsx';
import { conditionLabels } from '#shared/item.ts';
import { AvailabilityBadge } from './badges.tsx';
import classes from './cards.module.css';
import type { ItemSummary } from './catalog-types.ts';
import { Price } from './price.tsx';

const PLACEHOLDERS = 8;
const SIZES = '(min-width: 75em) 300px, (min-width: 56em) 31vw, (min-width: 30em) 46vw, 92vw';
const COMPACT_SIZES = '(min-width: 75em) 300px, (min-width: 56em) 31vw, 46vw';

interface ItemGridProps {
  /** Placeholders show until there are some. */
  items: ItemSummary[] | undefined;
  /** Two abreast even on a phone, where the grid is not the page's main subject. */
  compact?: boolean;
}

export function ItemGrid({ items, compact }: ItemGridProps): ReactNode {
  return (
    <ul className={classes.items} data-compact={compact} aria-busy={!items}>
      {items
        ? items.map((item, index) => (
            <ItemCard
              key={item.id}
              item={item}
              sizes={compact ? COMPACT_SIZES : SIZES}
              priority={!compact && index === 0}
            />
          ))
        : Array.from({ length: PLACEHOLDERS }, (_, index) => (
            <CardPlaceholder key={index} ratio={4 / 3} />
          ))}
    </ul>
  );
}

function ItemCard(props: { item: ItemSummary; sizes: string; priority: boolean }): ReactNode {
  const { item, sizes, priority } = props;
  const linkTo = useItemLink();

  return (
    <li className={classes.card} data-availability={item.availability}>
      <Photo
        photoId={item.photoId}
        alt=""
        ratio={4 / 3}
        fit="contain"
        sizes={sizes}
        priority={priority}
      />
      <h3 className={classes.title}>
        <Link {...linkTo(item.id)}>{item.title}</Link>
      </h3>
      <Price item={item} />
      <p className={classes.note}>{`${conditionLabels[item.condition]} condition`}</p>
      {item.availability !== 'available' && (
        <div className={classes.flag}>
          <AvailabilityBadge availability={item.availability} />
        </div>
      )}
    </li>
  );
}

export function CardPlaceholder({ ratio }: { ratio: number }): ReactNode {
  return (
    <li data-placeholder>
      <Skeleton style={{ aspectRatio: ratio }} />
      <Skeleton height={18} width="70%" mt="md" />
      <Skeleton height={14} width="35%" mt="xs" />
    </li>
  );
}
