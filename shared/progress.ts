import { disposals } from './leftovers.ts';

/** Where a piece stands, as its home's owner and agent are told. */
export const pieceStageLabels = {
  forSale: 'For sale',
  reserved: 'Reserved',
  offSale: 'Not on sale',
  awaitingPickup: 'Awaiting pickup',
  collected: 'Collected',
  refundedAfterPickup: 'Collected, then refunded',
  returned: 'Returned',
  donated: 'Donated',
  discarded: 'Discarded',
  moved: 'Moved to another home',
} as const;

export type PieceStage = keyof typeof pieceStageLabels;

export const pieceStages = Object.keys(pieceStageLabels) as PieceStage[];

export const stagesIn = {
  remaining: ['forSale', 'reserved', 'offSale'],
  sold: ['awaitingPickup', 'collected'],
  gone: [...disposals, 'moved', 'refundedAfterPickup'],
} as const satisfies Record<string, PieceStage[]>;

export type PiecesView = keyof typeof stagesIn;

export function countIn(view: PiecesView, counts: Record<PieceStage, number>): number {
  return stagesIn[view].map((stage) => counts[stage]).reduce((sum, count) => sum + count, 0);
}
