import type { Selectable } from 'kysely';
import type { Db } from '#server/platform/db/connect.ts';
import type { ShopSettings } from '#server/platform/db/types.ts';
import { Refusal } from '#server/platform/refusal.ts';
import type { SettingsEdit } from '#shared/schemas/settings.ts';
import type { TermsTx } from './terms.ts';

export type Settings = Omit<Selectable<ShopSettings>, 'onlyRow'>;

interface PublicSettings extends Pick<
  Settings,
  'salesEnabled' | 'pauseMessage' | 'headline' | 'town' | 'showsMlsBadge'
> {
  /** All that anyone learns of the address before paying. */
  pickupArea: { city: string; state: string; zip: string } | null;
}

export async function readSettings(db: Db): Promise<Settings> {
  const { onlyRow: _, ...settings } = await db
    .selectFrom('shopSettings')
    .selectAll()
    .executeTakeFirstOrThrow();
  return settings;
}

export async function readPublicSettings(db: Db): Promise<PublicSettings> {
  const { salesEnabled, pauseMessage, headline, town, showsMlsBadge } = await readSettings(db);
  const area = await db
    .selectFrom('pickupLocation')
    .select(['city', 'state', 'zip'])
    .executeTakeFirst();
  return { salesEnabled, pauseMessage, headline, town, showsMlsBadge, pickupArea: area ?? null };
}

export function lockSettings(tx: TermsTx): Promise<Settings> {
  return tx.selectFrom('shopSettings').selectAll().forNoKeyUpdate().executeTakeFirstOrThrow();
}

export async function writeSettings(tx: TermsTx, changes: SettingsEdit): Promise<Settings> {
  const { onlyRow: _, ...settings } = await tx
    .updateTable('shopSettings')
    .set({ ...changes, onlyRow: true })
    .returningAll()
    .executeTakeFirstOrThrow();
  if ((settings.autoDeclinePercent ?? 0) > (settings.autoAcceptPercent ?? 100)) {
    throw new Refusal(
      'BAD_REQUEST',
      'The percentage for declining cannot be above the one for accepting.',
    );
  }
  return settings;
}

export function refuseWhilePaused({ salesEnabled, pauseMessage }: Settings): void {
  if (!salesEnabled) throw new Refusal('PRECONDITION_FAILED', pauseMessage, 'salesPaused');
}
