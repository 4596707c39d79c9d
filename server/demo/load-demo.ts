import { sql } from 'kysely';
import { hashPassword } from '#server/accounts/passwords.ts';
import { now } from '#server/platform/clock.ts';
import type { Database, Db } from '#server/platform/db/connect.ts';
import type { Services } from '#server/platform/services.ts';
import type { Role } from '#shared/people.ts';
import { demoAccounts } from './demo-config.ts';
import type { StandIns } from './stand-ins/start.ts';

interface Options {
  standIns: StandIns;
  isEmpty: boolean;
}

/** Fills a new demo database. A second process waits for the first, and a load cut short starts again. */
export async function loadDemoOnce(
  services: Services,
  database: Database,
  options: Options,
): Promise<void> {
  const { db } = services;
  // The embedded database has one process, and no connection to spare.
  const lock = database.url === null ? undefined : await database.pool.connect();
  try {
    await lock?.query(`select pg_advisory_lock(hashtext('demo'))`);
    const { demoLoadedAt } = await db
      .selectFrom('installation')
      .select('demoLoadedAt')
      .executeTakeFirstOrThrow();
    if (demoLoadedAt) return;

    await sql`truncate users, photos, products, pickup_windows, leads, jobs cascade`.execute(db);
    await loadDemo(services, options);
    await db.updateTable('installation').set({ demoLoadedAt: now() }).execute();
  } finally {
    // Closing the connection is what releases the lock.
    lock?.release(true);
  }
}

async function loadDemo(services: Services, { standIns, isEmpty }: Options): Promise<void> {
  const { db } = services;
  await addAccount(db, demoAccounts.seller, 'Demo Seller', 'admin');
  const shopperId = await addAccount(db, demoAccounts.shopper, 'Demo Shopper');
  if (isEmpty) return;

  console.log('Furnishing the demo home. This happens once, and takes a few seconds.');
  const [{ furnishHome }, { playFirstDays }] = await Promise.all([
    import('./furnish-home.ts'),
    import('./first-days.ts'),
  ]);
  const neighbourId = await addAccount(db, 'neighbor@example.com', 'Demo Neighbor');
  await playFirstDays(services, standIns, { home: await furnishHome(db), shopperId, neighbourId });
}

async function addAccount(
  db: Db,
  email: string,
  fullName: string,
  role: Role = 'customer',
): Promise<string> {
  const passwordHash = await hashPassword(demoAccounts.password);
  const { id } = await db
    .insertInto('users')
    .values({ email, fullName, role, passwordHash, verifiedAt: now(), createdAt: now() })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}
