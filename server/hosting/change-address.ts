import type { Db, Tx } from '#server/platform/db/connect.ts';
import { extendUnpayableDeals } from '#server/selling/hold-expiry.ts';
import { formatAddress, type PickupAddress } from '#shared/pickup.ts';
import type { PickupLocationInput } from '#shared/schemas/pickup.ts';
import { tellBuyers } from './tell-buyers.ts';

export async function readLocation(db: Db): Promise<PickupAddress | null> {
  const location = await db
    .selectFrom('pickupLocation')
    .select(['line1', 'line2', 'city', 'state', 'zip', 'instructions'])
    .executeTakeFirst();
  return location ?? null;
}

export async function saveLocation(
  tx: Tx,
  { line2 = null, instructions = null, ...input }: PickupLocationInput,
): Promise<void> {
  const location = { ...input, line2, instructions };
  const before = await readLocation(tx);
  // While there may still be no address, so that no deal lapses the moment there is one.
  await extendUnpayableDeals(tx);
  await tx
    .insertInto('pickupLocation')
    .values(location)
    .onConflict((row) => row.column('onlyRow').doUpdateSet(location))
    .execute();

  if (before && formatAddress(before) !== formatAddress(location)) await tellBuyers(tx, 'address');
}
