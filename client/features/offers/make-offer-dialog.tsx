import { Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { trpc } from '#client/api/trpc.ts';
import type { Item } from '#client/features/catalog/catalog-types.ts';
import { Price } from '#client/features/catalog/price.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { focusOnShow } from '#client/ui/focus.ts';
import { Photo } from '#client/ui/photo.tsx';
import { OfferActions } from './offer-actions.tsx';
import { OfferForm } from './offer-form.tsx';
import { OfferHistory } from './offer-history.tsx';
import { OfferStanding } from './offer-standing.tsx';

interface MakeOfferDialogProps {
  item: Item;
  opened: boolean;
  onClose: () => void;
}

/** A buyer has one open offer on an item. Where they have it already, this shows how it stands. */
export default function MakeOfferDialog({
  item,
  opened,
  onClose,
}: MakeOfferDialogProps): ReactNode {
  const open = trpc.offers.mine
    .useQuery()
    .data?.find((offer) => offer.item.id === item.id && offer.expiresAt !== null);

  return (
    <Dialog opened={opened} onClose={onClose} title={open ? 'Your Offer' : 'Make an Offer'}>
      <Group wrap="nowrap" mb="lg">
        <Photo photoId={item.photoId} alt="" ratio={4 / 3} fit="contain" width={88} sizes="88px" />
        <div>
          <Text fw={550} lh={1.3}>
            {item.title}
          </Text>
          <Price item={item} />
        </div>
      </Group>
      {open ? (
        <Stack ref={focusOnShow} tabIndex={-1}>
          <OfferStanding offer={open} />
          <OfferHistory offer={open} side="buyer" />
          <OfferActions offer={open} />
        </Stack>
      ) : (
        <OfferForm item={item} onClose={onClose} />
      )}
    </Dialog>
  );
}
