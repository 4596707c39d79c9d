import { listHomesOnShow, type ShownHome } from '#server/homes/shown-homes.ts';
import { windowsOnOffer } from '#server/homes/windows-on-offer.ts';
import type { Db } from '#server/platform/db/connect.ts';
import { countRows } from '#server/platform/db/paging.ts';
import { formatDay, type TimeSpan } from '#shared/pickup-time.ts';
import { isForSaleIn } from './browse-items.ts';
import { readCoverPhotoId } from './browse-rooms.ts';
import { listedProducts } from './product-queries.ts';

interface HomeCard extends ShownHome {
  photoId: string | undefined;
  unsoldCount: number;
  /** As `Fri Jan 15`, soonest first. */
  pickupDays: string[];
}

/** Each home that is on show, with what a shopper chooses between them by. */
export async function listShowcase(db: Db): Promise<HomeCard[]> {
  const cards: HomeCard[] = [];
  // One at a time, so that a shop of many homes leaves connections for its buyers.
  for (const home of await listHomesOnShow(db)) {
    const windows = await windowsOnOffer(db, { homeId: home.id });
    cards.push({
      ...home,
      photoId: await readCoverPhotoId(db, home),
      unsoldCount: await countUnsold(db, home),
      pickupDays: daysOf(windows),
    });
  }
  return cards;
}

export function daysOf(windows: TimeSpan[]): string[] {
  return [...new Set(windows.map(({ startsAt }) => formatDay(startsAt)))];
}

export function countUnsold(db: Db, home: ShownHome): Promise<number> {
  return countRows(listedProducts(db).where(isForSaleIn([home])));
}
