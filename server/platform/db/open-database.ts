import { sql } from 'kysely';
import { SetupError } from '#server/platform/setup-error.ts';
import { connect, connectPatiently, type Database, type DatabaseAddress } from './connect.ts';
import { refuseOtherInstallation } from './installation.ts';
import { migrate } from './migrate.ts';
import type { InstallationKind } from './types.ts';

/** Connects and brings the schema up to date. Also returns the names of the migrations that ran. */
export async function openDatabase(
  address: DatabaseAddress,
  kind?: InstallationKind,
): Promise<Database & { migrated: string[] }> {
  const database = await connect(address);
  await sql`select 1`.execute(database.db).catch((error: NodeJS.ErrnoException) => {
    throw new SetupError(
      `The database at DATABASE_URL cannot be reached: ${error.message || error.code}`,
    );
  });

  // A demo pointed at the real shop by mistake must not so much as migrate it.
  if (kind) await refuseOtherInstallation(database.db, kind);
  if (database.url === null) return { ...database, migrated: await migrate(database.db) };

  const patient = connectPatiently(database.url);
  return { ...database, migrated: await migrate(patient.db).finally(patient.close) };
}
