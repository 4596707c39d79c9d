import { listedProducts } from '#server/catalog/product-queries.ts';
import { readSettings } from '#server/homes/settings.ts';
import { windowsOnOffer } from '#server/homes/windows-on-offer.ts';
import { now } from '#server/platform/clock.ts';
import type { Db } from '#server/platform/db/connect.ts';
import { countRows } from '#server/platform/db/paging.ts';

interface Overview {
  /** How many things wait for the seller, in all the homes. */
  waiting: Record<'offers' | 'orders' | 'messages' | 'leads' | 'failedJobs', number>;
  /** What a home needs before anyone can buy, and whether this one has it. */
  checklist: Record<'address' | 'window' | 'room' | 'item', boolean>;
  /** Alerts wait until the shop has a postal address to print on them. */
  alerts: { hasPostalAddress: boolean; queued: number };
}

export async function readOverview(db: Db, homeId: string): Promise<Overview> {
  return {
    waiting: {
      offers: await countRows(
        db.selectFrom('offers').where('status', '=', 'pending').where('expiresAt', '>', now()),
      ),
      orders: await countRows(
        db.selectFrom('orders').where('status', 'in', ['paid', 'processing']),
      ),
      messages: await countRows(db.selectFrom('conversations').where('unreadBySeller', '=', true)),
      leads: await countRows(db.selectFrom('leads').where('isNew', '=', true)),
      failedJobs: await countRows(db.selectFrom('jobs').where('gaveUpAt', 'is not', null)),
    },
    checklist: {
      address: (await countRows(db.selectFrom('pickupLocation').where('homeId', '=', homeId))) > 0,
      window: (await windowsOnOffer(db, { homeId })).length > 0,
      room: (await countRows(db.selectFrom('rooms').where('homeId', '=', homeId))) > 0,
      item:
        (
          await listedProducts(db)
            .where('homeId', '=', homeId)
            .select('products.id')
            .limit(1)
            .execute()
        ).length > 0,
    },
    alerts: {
      hasPostalAddress: (await readSettings(db)).postalAddress !== null,
      queued: await countRows(db.selectFrom('jobs').where('kind', '=', 'sendBroadcast')),
    },
  };
}
