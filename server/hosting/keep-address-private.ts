import { lockSettings } from '#server/homes/settings.ts';
import type { TermsTx } from '#server/homes/terms.ts';
import { Refusal } from '#server/platform/refusal.ts';
import type { PickupAddress } from '#shared/pickup.ts';

// Anyone can read the postal address, and only those who have paid may learn where a home is.
// So the two never match. Both are changed under the lock on the settings.

export async function refusePickupAddress(tx: TermsTx, postalAddress: string): Promise<void> {
  const locations = await tx.selectFrom('pickupLocation').selectAll().execute();
  if (locations.some((location) => givesAway(postalAddress, location))) {
    throw new Refusal(
      'BAD_REQUEST',
      'That is the pickup address, which only buyers who have paid may see. Use your office or a PO box.',
    );
  }
}

export async function refusePostalAddress(tx: TermsTx, location: PickupAddress): Promise<void> {
  const { postalAddress } = await lockSettings(tx);
  if (postalAddress && givesAway(postalAddress, location)) {
    throw new Refusal(
      'BAD_REQUEST',
      'That is the business’s postal address, which anyone can read. Change the postal address on the Sales tab first.',
    );
  }
}

function givesAway(postalAddress: string, { line1, city, zip }: PickupAddress): boolean {
  const mentions = (part: string): boolean => plainWords(postalAddress).includes(plainWords(part));
  return mentions(line1) && (mentions(city) || mentions(zip));
}

function plainWords(text: string): string {
  return ` ${text.toLowerCase()} `.replace(/[^\p{L}\d]+/gu, ' ');
}
