import { coverPhotoId, listedProducts } from '#server/catalog/product-queries.ts';
import { statusNow } from '#server/homes/homes.ts';
import type { Db } from '#server/platform/db/connect.ts';
import { onShowStatuses } from '#shared/home.ts';

export interface MentionedPiece {
  id: string;
  title: string;
  askingCents: number;
  wasCents: number | null;
  photoId: string | null;
  homeSlug: string;
}

/** The only pieces that an alert may mention: free, published, and in a home that shoppers can browse. */
export function piecesOnOffer(db: Db) {
  return listedProducts(db)
    .innerJoin('homes', 'homes.id', 'products.homeId')
    .where('claims.id', 'is', null)
    .where(statusNow(), 'in', onShowStatuses);
}

export function mentionablePieces(db: Db) {
  return piecesOnOffer(db)
    .select(['products.id', 'title', 'askingCents', 'wasCents', 'homes.slug as homeSlug'])
    .select(coverPhotoId.as('photoId'));
}
