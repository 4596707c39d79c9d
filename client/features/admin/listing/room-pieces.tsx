import { Group, Loader, Text, Title } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { trpc } from '#client/api/trpc.ts';
import { ProductDialog } from '#client/features/admin/products/product-dialog.tsx';
import { Photo } from '#client/ui/photo.tsx';
import { ErrorState } from '#client/ui/states.tsx';
import { formatPrice } from '#shared/money.ts';
import { countOf } from '#shared/plural.ts';
import classes from './listing.module.css';
import { UnsavedPieces } from './unsaved-pieces.tsx';
import type { Placements } from './use-placements.ts';

interface RoomPiecesProps {
  roomId: string;
  placements: Placements;
}

export function RoomPieces({ roomId, placements }: RoomPiecesProps): ReactNode {
  const hotspots = trpc.admin.hotspots.list.useQuery({ roomId });
  const [editingId, setEditingId] = useState<string>();
  const pieces = hotspots.data?.rows ?? [];
  const { unsaved, isStalled } = placements;
  const isBusy = hotspots.isPending || (!isStalled && unsaved.some(({ refusal }) => !refusal));

  return (
    <section className={classes.pieces}>
      <UnsavedPieces {...placements} />
      <Group gap="xs" mb="xs" aria-live="polite">
        <Title order={3} size="h4">
          {hotspots.data ? `${countOf(pieces.length, 'piece')} in this room` : 'In this room'}
        </Title>
        {isBusy && <Loader size="xs" />}
      </Group>
      {hotspots.isLoadingError && (
        <ErrorState message="Failed to load hotspots data" onRetry={hotspots.refetch} />
      )}
      <div className={classes.listed}>
        {pieces.toReversed().map(({ id, productId, productTitle, askingCents, photoId }) => (
          <button key={id} type="button" onClick={() => setEditingId(productId)}>
            <Photo photoId={photoId} alt="" sizes="140px" />
            <Text component="span" size="sm" truncate>
              {productTitle}
            </Text>{' '}
            <Text component="span" size="sm" c="dimmed">
              {formatPrice(askingCents)}
            </Text>
          </button>
        ))}
      </div>
      {editingId && <ProductDialog productId={editingId} onClose={() => setEditingId(undefined)} />}
    </section>
  );
}
