import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { isRefusal, trpc } from '#client/api/trpc.ts';
import type { Item } from '#client/features/catalog/catalog-types.ts';
import { ShareButton } from '#client/features/share/share-button.tsx';
import type { Shareable } from '#client/features/share/shareable.ts';
import { Dialog } from '#client/ui/dialog.tsx';
import { EmptyState, ErrorState, LoadingState } from '#client/ui/states.tsx';
import { links } from '#shared/routes.ts';
import { ItemDetails } from './item-details.tsx';
import { itemBlurb, ItemHead } from './item-head.tsx';
import { useOpenItem } from './use-open-item.ts';

/** The item that the address names, in a dialog. While it is open its head replaces the page's. */
export function OpenItem({ pageHead }: { pageHead: ReactNode }): ReactNode {
  const { itemId, close } = useOpenItem();
  return itemId ? <ItemDialog id={itemId} pageHead={pageHead} onClose={close} /> : pageHead;
}

function ItemDialog(props: { id: string; pageHead: ReactNode; onClose: () => void }): ReactNode {
  const { id, pageHead, onClose } = props;
  const { data, error, refetch } = trpc.shop.item.useQuery({ id });
  const isGone = isRefusal(error);
  const item = isGone ? undefined : data;

  function content() {
    if (item) return <ItemDetails key={item.id} item={item} />;
    if (!error) return <LoadingState />;
    if (!isGone) return <ErrorState message="Failed to load this item." onRetry={refetch} />;
    return (
      <EmptyState title="This item is no longer listed" message="There may be others you like.">
        <Button onClick={onClose}>Continue Browsing</Button>
      </EmptyState>
    );
  }

  return (
    <>
      {item ? <ItemHead item={item} /> : pageHead}
      <Dialog
        opened
        inPlace
        onClose={onClose}
        title={item?.title ?? 'Item details'}
        size="66rem"
        tools={item && <ShareButton subject={shareable(item)} iconOnly />}
      >
        {content()}
      </Dialog>
    </>
  );
}

function shareable(item: Item): Shareable {
  const { title, photoId } = item;
  return { type: 'item', title, photoId, text: itemBlurb(item), path: links.item(item) };
}
