import { type Expression, type RawBuilder, sql } from 'kysely';
import { isRefundedAfterPickup } from '#server/catalog/leftovers.ts';
import { allProducts } from '#server/catalog/product-queries.ts';
import type { Db } from '#server/platform/db/connect.ts';
import { activeOrderStatuses } from '#shared/order.ts';
import type { PieceStage } from '#shared/progress.ts';

/** What was listed and stands in the home, and what its owner has that was moved on. */
export function piecesOf(db: Db, homeId: string) {
  return stagedPieces(db).where(({ or, eb }) =>
    or([eb('products.homeId', '=', homeId), eb('products.ownerHomeId', '=', homeId)]),
  );
}

/** Every piece that a home has to account for, joined to what `stageIn` reads. */
export function stagedPieces(db: Db) {
  return allProducts(db)
    .leftJoin('orders', 'orders.id', 'claims.orderId')
    .leftJoin('orderItems', (item) =>
      item
        .onRef('orderItems.orderId', '=', 'orders.id')
        .onRef('orderItems.productId', '=', 'products.id'),
    )
    .where('products.isOddsAndEnds', '=', false)
    .where(({ or, eb }) =>
      or([
        eb('products.archivedAt', 'is', null),
        eb('products.disposal', 'is not', null),
        eb('claims.orderId', 'is not', null),
      ]),
    );
}

export function stageIn(homeId: string | Expression<unknown>): RawBuilder<PieceStage> {
  // A piece that was refunded before pickup and not relisted is still in the house. One sold elsewhere is not.
  return sql<PieceStage>`case
    when products.disposal is not null then products.disposal::text
    when products.home_id <> ${homeId} then 'moved'
    when claims.kind = 'hold' then 'reserved'
    when claims.kind is null and not products.is_draft then 'forSale'
    when claims.returned_from_order_id is not null and ${isRefundedAfterPickup}
      then 'refundedAfterPickup'
    when claims.kind is null or claims.returned_from_order_id is not null then 'offSale'
    when orders.status in (${sql.join(activeOrderStatuses)}) and order_items.collected_at is null
      then 'awaitingPickup'
    else 'collected' end`;
}
