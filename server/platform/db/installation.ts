import { sql } from 'kysely';
import { now } from '#server/platform/clock.ts';
import { SetupError } from '#server/platform/setup-error.ts';
import type { Db } from './connect.ts';
import type { InstallationKind } from './types.ts';

const mismatches: Record<InstallationKind, string> = {
  production:
    'This is a demo database, with well-known passwords. A real shop needs a database of its own.',
  demo: 'This database belongs to a real shop. `demo` needs a database of its own.',
};

/** A database belongs to whichever of `demo` and `serve` opened it first. */
export async function claimInstallation(db: Db, kind: InstallationKind): Promise<void> {
  await db
    .insertInto('installation')
    .values({ kind })
    .onConflict((row) => row.doNothing())
    .execute();
  await refuseOtherInstallation(db, kind);
}

/** Works on an empty database too, so that it can run before any migration does. */
export async function refuseOtherInstallation(db: Db, kind: InstallationKind): Promise<void> {
  const { rows } = await sql`select where to_regclass('installation') is not null`.execute(db);
  if (rows.length === 0) return;
  const owner = await db.selectFrom('installation').select('kind').executeTakeFirst();
  if (owner && owner.kind !== kind) throw new SetupError(mismatches[kind]);
}

export async function markDemoLoaded(db: Db): Promise<void> {
  await db.updateTable('installation').set({ demoLoadedAt: now() }).execute();
}
