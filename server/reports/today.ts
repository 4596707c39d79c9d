import { sql } from 'kysely';
import type { Staff } from '#server/accounts/actor.ts';
import { isOverlooked, viewCount } from '#server/catalog/interest.ts';
import { listHomes } from '#server/homes/homes.ts';
import { listNextSteps } from '#server/homes/markdown-plans.ts';
import { buyerFullName } from '#server/orders/read-order.ts';
import { now } from '#server/platform/clock.ts';
import type { Db } from '#server/platform/db/connect.ts';
import type { Step } from '#shared/markdown.ts';
import { activeOrderStatuses } from '#shared/order.ts';
import { displayName } from '#shared/people.ts';
import { easternDate, PICKUP_ZONE } from '#shared/pickup-time.ts';
import { sum } from '#shared/pricing.ts';
import { stagesIn } from '#shared/progress.ts';
import { type BookedPickup, bookedPickups } from './booked-pickups.ts';
import { stagedPieces, stageIn } from './piece-stages.ts';

const NAMES_SHOWN = 4;

interface Today {
  /** The shop's day, as `2027-01-15`, whatever the browser's clock says. */
  date: string;
  /** All but the closed ones, oldest first. */
  homes: HomeToday[];
}

interface Pieces {
  count: number;
  cents: number;
}

interface HomeToday {
  id: string;
  /** The day on which its oldest piece was listed. */
  listedOn: string | null;
  /** At what each sold for, before tax. One sold elsewhere counts at its asking price. */
  sold: Pieces;
  /** At today's asking prices. */
  remaining: Pieces;
  /** The days on which something sold, in order. */
  salesByDay: (Pieces & { date: string })[];
  /** Each with the first few of those who are due. */
  pickups: (BookedPickup & { buyerNames: string[] })[];
  nextMarkdown: Step | null;
  views: number;
  overlookedCount: number;
}

/** The same five queries, however many homes there are. */
export async function readToday(db: Db, staff: Staff): Promise<Today> {
  const homes = (await listHomes(db, staff)).filter(({ status }) => status !== 'closed');
  const homeIds = homes.map(({ id }) => id);
  const date = easternDate(now());
  if (homeIds.length === 0) return { date, homes: [] };

  const stock = await sumPieces(db, homeIds);
  const pickups = await bookedPickups(db, homeIds);
  const buyers = await listBuyersDue(db, homeIds);
  const steps = await listNextSteps(db, homeIds);

  function homeToday(id: string): HomeToday {
    const sums = stock.filter(({ homeId }) => homeId === id);
    const salesByDay = sums.flatMap(({ soldOn, count, cents }) =>
      soldOn ? [{ date: soldOn, count, cents }] : [],
    );
    const unsold = sums.find(({ soldOn }) => soldOn === null);
    const step = steps.find(({ homeId }) => homeId === id);
    return {
      id,
      listedOn: sums.map(({ listedOn }) => listedOn).toSorted()[0] ?? null,
      sold: { count: total(salesByDay, 'count'), cents: total(salesByDay, 'cents') },
      remaining: { count: unsold?.count ?? 0, cents: unsold?.cents ?? 0 },
      salesByDay,
      pickups: pickups
        .filter(({ homeId }) => homeId === id)
        .map((pickup) => ({
          ...pickup,
          buyerNames: buyers
            .filter(({ pickupWindowId }) => pickupWindowId === pickup.id)
            .slice(0, NAMES_SHOWN)
            .map(displayName),
        })),
      nextMarkdown: step ? { at: step.at, percent: step.percent } : null,
      views: total(sums, 'views'),
      overlookedCount: total(sums, 'overlookedCount'),
    };
  }
  return { date, homes: homeIds.map(homeToday) };
}

/** For each home, a row for each day of sales and one, with no day, for what remains. */
function sumPieces(db: Db, homeIds: string[]) {
  const stage = stageIn(sql.ref('products.homeId'));
  const isSold = sql`${stage} in (${sql.join(stagesIn.sold)})`;
  const pieces = stagedPieces(db)
    .select(['products.homeId', 'products.createdAt', viewCount.as('views')])
    .select([
      isOverlooked().as('isOverlooked'),
      sql`case when ${isSold} then coalesce(orders.paid_at, claims.created_at) end`.as('soldAt'),
      sql`coalesce(case when ${isSold} then order_items.price_cents end, products.asking_cents)`.as(
        'cents',
      ),
    ])
    .where('products.homeId', 'in', homeIds)
    .where(stage, 'not in', stagesIn.gone);
  const zone = sql.lit(PICKUP_ZONE);

  return db
    .selectFrom(pieces.as('pieces'))
    .select([
      'homeId',
      sql<string | null>`(sold_at at time zone ${zone})::date::text`.as('soldOn'),
      sql<string>`(min(created_at) at time zone ${zone})::date::text`.as('listedOn'),
      sql<number>`count(*)::int`.as('count'),
      sql<number>`sum(cents)::float8`.as('cents'),
      sql<number>`sum(views)::float8`.as('views'),
      sql<number>`count(*) filter (where is_overlooked)::int`.as('overlookedCount'),
    ])
    .groupBy(['homeId', 'soldOn'])
    .orderBy('soldOn')
    .execute();
}

/** In the order in which they paid. */
function listBuyersDue(db: Db, homeIds: string[]) {
  return db
    .selectFrom('orders')
    .leftJoin('users', 'users.id', 'orders.buyerId')
    .select(['users.id', buyerFullName.as('fullName'), 'pickupWindowId'])
    .where('orders.homeId', 'in', homeIds)
    .where('orders.status', 'in', activeOrderStatuses)
    .groupBy([sql`coalesce(buyer_id, orders.id)`, 'users.id', 'buyerName', 'pickupWindowId'])
    .orderBy(sql`min(paid_at)`)
    .execute();
}

function total<Key extends string>(rows: Record<Key, number>[], key: Key): number {
  return sum(rows.map((row) => row[key]));
}
