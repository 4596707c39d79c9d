import { type Expression, type RawBuilder, sql } from 'kysely';
import type { Staff } from '#server/accounts/actor.ts';
import { allProducts, coverPhotoId, itemRoomsIn } from '#server/catalog/product-queries.ts';
import { findHome } from '#server/homes/homes.ts';
import { now } from '#server/platform/clock.ts';
import type { Db } from '#server/platform/db/connect.ts';
import { type CountedPage, readCountedPage } from '#server/platform/db/paging.ts';
import { activeOrderStatuses } from '#shared/order.ts';
import type { PickupWindow } from '#shared/pickup.ts';
import { type PieceStage, pieceStages, stagesIn } from '#shared/progress.ts';
import type { PiecesQuery } from '#shared/schemas/member.ts';

// For a home's owner and agent. Nothing here names a buyer, or any money but asking prices.

interface Progress {
  pieces: Record<PieceStage, number>;
  /** Those to come, and those that are over with something left to collect. */
  pickups: BookedPickup[];
}

export interface BookedPickup extends PickupWindow {
  homeId: string;
  hasEnded: boolean;
  buyerCount: number;
  pieceCount: number;
}

interface Piece {
  id: string;
  title: string;
  photoId: string | null;
  roomTitle: string | null;
  askingCents: number;
  stage: PieceStage;
  /** When it is due to be collected. */
  pickupAt: Date | null;
}

export async function readProgress(db: Db, staff: Staff, homeId: string): Promise<Progress> {
  await findHome(db, staff, homeId);
  const counts = await db
    .selectFrom(piecesOf(db, homeId).select(stageIn(homeId).as('stage')).as('pieces'))
    .select(['stage', sql<number>`count(*)::int`.as('count')])
    .groupBy('stage')
    .execute();
  const pieces = Object.fromEntries(
    pieceStages.map((stage) => [stage, counts.find((row) => row.stage === stage)?.count ?? 0]),
  );
  return { pieces: pieces as Progress['pieces'], pickups: await bookedPickups(db, [homeId]) };
}

export async function listPieces(
  db: Db,
  staff: Staff,
  { homeId, view, cursor }: PiecesQuery,
): Promise<CountedPage<Piece>> {
  await findHome(db, staff, homeId);
  const pieces = piecesOf(db, homeId)
    .leftJoin(itemRoomsIn(homeId).as('placed'), (placed) =>
      placed.onRef('placed.productId', '=', 'products.id').on('products.homeId', '=', homeId),
    )
    .leftJoin('pickupWindows', (window) =>
      window
        .onRef('pickupWindows.id', '=', 'orders.pickupWindowId')
        .on(stageIn(homeId), '=', 'awaitingPickup'),
    )
    .select(['products.id', 'products.title', 'products.askingCents', 'placed.roomTitle'])
    .select([coverPhotoId.as('photoId'), stageIn(homeId).as('stage'), 'startsAt as pickupAt'])
    .where(stageIn(homeId), 'in', stagesIn[view])
    .orderBy('startsAt')
    .orderBy('products.sortOrder')
    .orderBy('products.id');
  return readCountedPage(pieces, { key: 'products.id', cursor }, (piece) => piece);
}

/** What was listed and stands in the home, and what its owner has that was moved on. */
export function piecesOf(db: Db, homeId: string) {
  return stagedPieces(db).where(({ or, eb }) =>
    or([eb('products.homeId', '=', homeId), eb('products.ownerHomeId', '=', homeId)]),
  );
}

/** Every piece that a sale has to account for, with what `stageIn` needs. */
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
  // A piece that was refunded and not relisted is still in the house. One sold elsewhere is not.
  return sql<PieceStage>`case
    when products.disposal is not null then products.disposal::text
    when products.home_id <> ${homeId} then 'moved'
    when claims.kind = 'hold' then 'reserved'
    when claims.kind is null and not products.is_draft then 'forSale'
    when claims.kind is null or claims.returned_from_order_id is not null then 'offSale'
    when orders.status in (${sql.join(activeOrderStatuses)}) and order_items.collected_at is null
      then 'awaitingPickup'
    else 'collected' end`;
}

export async function bookedPickups(db: Db, homeIds: string[]): Promise<BookedPickup[]> {
  const windows = await db
    .selectFrom('pickupWindows')
    .leftJoin('orders', (order) =>
      order
        .onRef('orders.pickupWindowId', '=', 'pickupWindows.id')
        .on('orders.status', 'in', activeOrderStatuses),
    )
    .leftJoin('orderItems', (item) =>
      item
        .onRef('orderId', '=', 'orders.id')
        .on('collectedAt', 'is', null)
        .on('refundId', 'is', null),
    )
    .select(['pickupWindows.id', 'pickupWindows.homeId', 'name', 'startsAt', 'endsAt'])
    .select([
      sql<number>`count(distinct coalesce(buyer_id, orders.id))::int`.as('buyerCount'),
      sql<number>`count(product_id)::int`.as('pieceCount'),
    ])
    .where('pickupWindows.homeId', 'in', homeIds)
    .groupBy('pickupWindows.id')
    .having(sql<boolean>`count(product_id) > 0 or (is_active and ends_at > ${now()})`)
    .orderBy('startsAt')
    .execute();
  return windows.map((window) => ({ ...window, hasEnded: window.endsAt <= now() }));
}
