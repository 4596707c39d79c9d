import { tellWaitlist } from '#server/alerts/waitlist.ts';
import { type Settings, writeSettings } from '#server/homes/settings.ts';
import type { Db } from '#server/platform/db/connect.ts';
import type { SettingsEdit } from '#shared/schemas/settings.ts';
import { changingTerms } from './changing-terms.ts';

export function updateSettings(db: Db, changes: SettingsEdit): Promise<Settings> {
  return changingTerms(db, async (tx) => {
    const settings = await writeSettings(tx, changes);
    if (changes.salesEnabled) await tellWaitlist(tx);
    return settings;
  });
}
