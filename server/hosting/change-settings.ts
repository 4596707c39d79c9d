import { tellWaitlist } from '#server/alerts/waitlist.ts';
import { readSettings, type Settings } from '#server/homes/settings.ts';
import type { Tx } from '#server/platform/db/connect.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { extendUnpayableDeals } from '#server/selling/hold-expiry.ts';
import type { SettingsEdit } from '#shared/schemas/settings.ts';

export async function updateSettings(tx: Tx, changes: SettingsEdit): Promise<Settings> {
  // While the shop is still paused, so that no deal lapses the moment it reopens.
  await extendUnpayableDeals(tx);
  await tx
    .updateTable('shopSettings')
    .set({ ...changes, onlyRow: true })
    .execute();

  const settings = await readSettings(tx);
  if ((settings.autoDeclinePercent ?? 0) > (settings.autoAcceptPercent ?? 100)) {
    throw new Refusal(
      'BAD_REQUEST',
      'The percentage for declining cannot be above the one for accepting.',
    );
  }
  if (changes.salesEnabled) await tellWaitlist(tx);
  return settings;
}
