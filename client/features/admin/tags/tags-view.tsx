import { Button, Group, NativeSelect, Text } from '@mantine/core';
import { IconPrinter, IconQrcode } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { trpc } from '#client/api/trpc.ts';
import { EmptyState, ErrorState, LoadingState } from '#client/ui/states.tsx';
import { countOf } from '#shared/plural.ts';
import { useHome } from '../panel/use-home.ts';
import { PriceTag } from './price-tag.tsx';
import classes from './tags.module.css';

const TAGS_PER_PRINT = 100;

export default function TagsView(): ReactNode {
  const { home } = useHome();
  const selectedIds = (useLocation().state as { productIds?: string[] } | null)?.productIds;
  const products = trpc.admin.products.outline.useQuery({ homeId: home.id });
  const rooms = trpc.shop.rooms.useQuery({ homeId: home.id });
  const [scope, setScope] = useState(selectedIds ? 'selected' : 'all');
  const [start, setStart] = useState(0);

  if (products.isPending) return <LoadingState />;
  if (!products.data)
    return <ErrorState message="Failed to load products" onRetry={products.refetch} />;

  const selected = new Set(selectedIds);
  const unsold = products.data.filter(({ id, roomId, availability }) => {
    const isInScope = scope === 'selected' ? selected.has(id) : [roomId, 'all'].includes(scope);
    return isInScope && availability !== 'sold';
  });
  const onSale = unsold.filter(({ isDraft }) => !isDraft);
  const draftCount = unsold.length - onSale.length;
  const tags = onSale.slice(start, start + TAGS_PER_PRINT);

  return (
    <>
      <Group gap="xs" mb="md">
        <NativeSelect
          aria-label="Tags for"
          flex="1 1 8rem"
          maw="16rem"
          value={scope}
          data={[
            ...(selectedIds ? [{ value: 'selected', label: 'The selection' }] : []),
            { value: 'all', label: 'Every room' },
            ...(rooms.data ?? []).map(({ id, title }) => ({ value: id, label: title })),
          ]}
          onChange={(event) => {
            setScope(event.currentTarget.value);
            setStart(0);
          }}
        />
        {onSale.length > TAGS_PER_PRINT && (
          <NativeSelect
            aria-label="Batch"
            value={start}
            data={batchesOf(onSale.length)}
            onChange={(event) => setStart(Number(event.currentTarget.value))}
          />
        )}
        <Button
          disabled={tags.length === 0}
          leftSection={<IconPrinter size={18} stroke={1.5} aria-hidden />}
          onClick={() => print()}
        >
          Print {countOf(tags.length, 'tag')}
        </Button>
      </Group>
      {draftCount > 0 && (
        <Text size="sm" c="dimmed" mb="md">
          No tag for {countOf(draftCount, 'draft')}: shoppers could not open the code.
        </Text>
      )}
      {tags.length === 0 ? (
        <EmptyState
          icon={<IconQrcode stroke={1.25} />}
          title="No tags to print"
          message="Every item that is on sale gets one."
        />
      ) : (
        <ul className={classes.sheet} aria-label="Price tags">
          {tags.map((product) => (
            <PriceTag
              key={product.id}
              product={product}
              room={rooms.data?.find(({ id }) => id === product.roomId)?.title}
            />
          ))}
        </ul>
      )}
    </>
  );
}

function batchesOf(count: number): { value: string; label: string }[] {
  return Array.from({ length: Math.ceil(count / TAGS_PER_PRINT) }, (_, batch) => {
    const start = batch * TAGS_PER_PRINT;
    return {
      value: String(start),
      label: `${start + 1} to ${Math.min(start + TAGS_PER_PRINT, count)}`,
    };
  });
}
