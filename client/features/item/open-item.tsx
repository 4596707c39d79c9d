import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { isRefusal } from '#client/api/trpc.ts';
import type { Item, ItemSummary } from '#client/features/catalog/catalog-types.ts';
import { useOpenItem } from '#client/features/catalog/use-open-item.ts';
import { ShareButton } from '#client/features/share/share-button.tsx';
import type { Shareable } from '#client/features/share/shareable.ts';
import { Dialog } from '#client/ui/dialog.tsx';
import { EmptyState, ErrorState, LoadingState } from '#client/ui/states.tsx';
import { links } from '#shared/routes.ts';
import { ItemDetails } from './item-details.tsx';
import { itemBlurb, ItemHead } from './item-head.tsx';
import { useItem } from './use-item.ts';

/** The item that the address names, in a dialog. While it is open its head replaces the page's. */
export function OpenItem({ pageHead }: { pageHead: ReactNode }): ReactNode {
  const { itemId, summary, close } = useOpenItem();
  return itemId ? (
    <ItemDialog id={itemId} summary={summary} pageHead={pageHead} onClose={close} />
  ) : (
    pageHead
  );
}

interface ItemDialogProps {
  id: string;
  summary: ItemSummary | undefined;
  pageHead: ReactNode;
  onClose: () => void;
}

function ItemDialog({ id, summary, pageHead, onClose }: ItemDialogProps): ReactNode {
  const { item: lastSeen, error, refetch } = useItem(id, summary);
  const isGone = isRefusal(error);
  const item = isGone ? undefined : lastSeen;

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
