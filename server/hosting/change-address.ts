import { readLocation, writeLocation } from '#server/homes/address.ts';
import type { Db } from '#server/platform/db/connect.ts';
import { locationChange } from '#shared/pickup.ts';
import type { PickupLocationInput } from '#shared/schemas/pickup.ts';
import { changingTerms } from './changing-terms.ts';
import { lockOrdersToCollect, tellBuyers } from './tell-buyers.ts';

export function saveLocation(
  db: Db,
  { line2 = null, instructions = null, ...input }: PickupLocationInput,
): Promise<void> {
  const location = { ...input, line2, instructions };
  return changingTerms(db, async (tx) => {
    await lockOrdersToCollect(tx);
    const before = await readLocation(tx);
    await writeLocation(tx, location);
    const change = before && locationChange(before, location);
    if (change) await tellBuyers(tx, change);
  });
}
