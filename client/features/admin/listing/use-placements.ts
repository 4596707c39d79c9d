import { useRef, useState } from 'react';
import { errorMessage, trpc } from '#client/api/trpc.ts';
import { toast } from '#client/ui/toast.ts';
import type { Box } from '#shared/schemas/room.ts';

interface Piece {
  roomId: string;
  box: Box;
  title: string;
  askingCents: number;
  /** Of an item from the tray. Without one, the piece becomes a new item. */
  productId?: string;
}

export interface Placement extends Piece {
  key: number;
  failure?: string;
}

export interface Placements {
  /** Being saved, or failed. */
  unsaved: Placement[];
  place: (piece: Piece) => void;
  retry: (placement: Placement) => void;
  discard: (placement: Placement) => void;
}

/** Saves boxed pieces in order, in the background, so the seller never waits between two. */
export function usePlacements(): Placements {
  const [unsaved, setUnsaved] = useState<Placement[]>([]);
  const line = useRef({ nextKey: 0, last: Promise.resolve() });
  const utils = trpc.useUtils();
  const discard = ({ key }: Placement) => setUnsaved((all) => all.filter((one) => one.key !== key));

  function place(piece: Piece): void {
    const placement = { ...piece, key: line.current.nextKey++, failure: undefined };
    setUnsaved((all) => [...all, placement]);
    line.current.last = line.current.last.then(() => save(placement));
  }

  async function save(placement: Placement): Promise<void> {
    const { roomId, box, title, askingCents, productId } = placement;
    const { createFromBox, placeInBox } = utils.client.admin.products;
    try {
      await (productId
        ? placeInBox.mutate({ roomId, box, productId })
        : createFromBox.mutate({ roomId, box, title, askingCents }));
      await utils.admin.invalidate();
      discard(placement);
    } catch (error) {
      const failure = errorMessage(
        error,
        productId ? 'Failed to add hotspot' : 'Failed to add product',
      );
      toast.error(failure, title);
      setUnsaved((all) =>
        all.map((one) => (one.key === placement.key ? { ...one, failure } : one)),
      );
    }
  }

  function retry(placement: Placement): void {
    discard(placement);
    place(placement);
  }

  return { unsaved, place, retry, discard };
}
