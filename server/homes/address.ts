import type { Db } from '#server/platform/db/connect.ts';
import type { PickupAddress } from '#shared/pickup.ts';
import type { TermsTx } from './terms.ts';

export async function readLocation(db: Db): Promise<PickupAddress | null> {
  const location = await db
    .selectFrom('pickupLocation')
    .select(['line1', 'line2', 'city', 'state', 'zip', 'instructions'])
    .executeTakeFirst();
  return location ?? null;
}

export async function writeLocation(tx: TermsTx, location: PickupAddress): Promise<void> {
  await tx
    .insertInto('pickupLocation')
    .values(location)
    .onConflict((row) => row.column('onlyRow').doUpdateSet(location))
    .execute();
}
