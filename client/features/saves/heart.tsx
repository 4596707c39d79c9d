import { IconHeart } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import classes from './heart.module.css';
import { useSaved } from './use-saved.ts';

interface HeartProps {
  item: { id: string; title: string; availability: string };
  /** In the corner of a card, over its photo. */
  onPhoto?: boolean;
}

export function Heart({ item, onPhoto }: HeartProps): ReactNode {
  const { isSaved, toggle } = useSaved(item.id);
  if (item.availability === 'sold' && !isSaved) return null;

  return (
    <button
      type="button"
      className={classes.heart}
      data-on-photo={onPhoto}
      aria-label={`Save ${item.title}`}
      aria-pressed={isSaved}
      onClick={toggle}
    >
      <IconHeart size={20} stroke={1.5} aria-hidden />
    </button>
  );
}
