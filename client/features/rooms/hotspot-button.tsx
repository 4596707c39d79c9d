import { lazy, Suspense, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { trpc } from '#client/api/trpc.ts';
import { availabilityLabels } from '#client/features/catalog/badges.tsx';
import type { Hotspot } from '#client/features/catalog/catalog-types.ts';
import { useItemLink } from '#client/features/catalog/use-open-item.ts';
import { formatPrice } from '#shared/money.ts';
import classes from './room-scene.module.css';
import { usePreview } from './use-preview.ts';

const HotspotPreview = lazy(() => import('./hotspot-preview.tsx'));

interface HotspotButtonProps {
  hotspot: Hotspot;
  /** By an item's dialog. */
  isCovered: boolean;
}

export function HotspotButton({ hotspot, isCovered }: HotspotButtonProps): ReactNode {
  const { item, xPercent, yPercent } = hotspot;
  const navigate = useNavigate();
  const utils = trpc.useUtils();
  const { to, state } = useItemLink(item);
  const preview = usePreview();

  const place = { left: `${xPercent}%`, top: `${yPercent}%` };
  const price = formatPrice(item.askingCents);
  const status = item.availability === 'available' ? null : availabilityLabels[item.availability];

  return (
    <>
      <button
        type="button"
        className={classes.hotspot}
        style={place}
        data-availability={item.availability}
        data-side={xPercent > 85 ? 'left' : 'right'}
        data-edge={xPercent < 7 ? 'left' : xPercent > 93 ? 'right' : undefined}
        aria-label={[item.title, price, status].filter(Boolean).join(', ')}
        aria-haspopup="dialog"
        {...preview.handlers}
        onPointerOver={() => void utils.shop.item.prefetch({ id: item.id }, { staleTime: 5000 })}
        onClick={() => void navigate(to, { state })}
      >
        <span className={classes.dot} />
        <span className={classes.tag}>{status ?? price}</span>
      </button>
      {preview.isOpen && !isCovered && (
        <Suspense>
          <HotspotPreview hotspot={hotspot} place={place} {...preview.handlers} />
        </Suspense>
      )}
    </>
  );
}
