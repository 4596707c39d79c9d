import { tellWaitlist } from '#server/alerts/waitlist.ts';
import { readLocation } from '#server/homes/address.ts';
import { lockSettings, type Settings, writeSettings } from '#server/homes/settings.ts';
import type { Db } from '#server/platform/db/connect.ts';
import { Refusal } from '#server/platform/refusal.ts';
import type { SettingsEdit } from '#shared/schemas/settings.ts';
import { changingTerms } from './changing-terms.ts';

export function updateSettings(db: Db, changes: SettingsEdit): Promise<Settings> {
  return changingTerms(db, async (tx) => {
    if (changes.postalAddress) await refusePickupAddress(tx, changes.postalAddress);
    const before = await lockSettings(tx);
    const settings = await writeSettings(tx, changes);
    if (settings.salesEnabled && !before.salesEnabled) await tellWaitlist(tx);
    return settings;
  });
}

/** Anyone can ask for an alert, and only those who have paid may learn where the home is. */
async function refusePickupAddress(db: Db, postalAddress: string): Promise<void> {
  const location = await readLocation(db);
  if (!location) return;
  const mentions = (part: string): boolean => plainWords(postalAddress).includes(plainWords(part));
  if (mentions(location.line1) && (mentions(location.city) || mentions(location.zip))) {
    throw new Refusal(
      'BAD_REQUEST',
      'That is the pickup address, which only buyers who have paid may see. Use your office or a PO box.',
    );
  }
}

function plainWords(text: string): string {
  return ` ${text.toLowerCase()} `.replace(/[^\p{L}\d]+/gu, ' ');
}
