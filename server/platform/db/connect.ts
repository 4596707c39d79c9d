import { CamelCasePlugin, Kysely, PostgresDialect, type Transaction } from 'kysely';
import pg from 'pg';
import { MINUTE, SECOND } from '#shared/duration.ts';
import type { DB } from './types.ts';

export type Db = Kysely<DB>;
/** Asked for by functions whose writes must commit together with their caller's. */
export type Tx = Transaction<DB>;

/** A Postgres server, or the embedded database: in a folder, or in memory if there is none. */
export type DatabaseAddress = { url: string } | { folder?: string };

export interface Database {
  db: Db;
  pool: pg.Pool;
  /** Null for the embedded database, which has the pool's one connection and no other. */
  url: string | null;
  close: () => Promise<void>;
}

const SESSION_SETTINGS = `
  -- A machine that vanishes in the middle of a sale would keep the item locked for hours.
  set idle_in_transaction_session_timeout = '30s';
  -- The default suits spinning disks, and has a list read a whole small table for each row.
  set random_page_cost = 1.1;
  -- Compiling a search of several words takes far longer than running it.
  set jit = off`;

export async function connect(address: DatabaseAddress): Promise<Database> {
  if ('url' in address) {
    const pool = createPool({
      connectionString: address.url,
      max: 10,
      idleTimeoutMillis: MINUTE,
      maxLifetimeSeconds: 600,
      keepAlive: true,
      // oxlint-disable-next-line typescript/no-misused-promises -- the pool does wait for it
      onConnect: (client) => client.query(SESSION_SETTINGS),
    });
    return { db: queryBuilder(pool), pool, url: address.url, close: () => pool.end() };
  }

  const { startEmbedded } = await import('./embedded.ts');
  const embedded = await startEmbedded(address.folder);
  const pool = createPool({
    user: 'postgres',
    max: 1,
    idleTimeoutMillis: 0,
    ssl: false,
    stream: embedded.openStream,
  });
  const close = async (): Promise<void> => {
    await pool.end();
    await embedded.stop();
  };
  return { db: queryBuilder(pool), pool, url: null, close };
}

function createPool(options: pg.PoolConfig): pg.Pool {
  const pool = new pg.Pool({ connectionTimeoutMillis: 20 * SECOND, ...options });
  // A lost connection fails the query that was using it. Unheard, it would also end the process.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
  return pool;
}

function queryBuilder(pool: pg.Pool): Db {
  return new Kysely<DB>({
    dialect: new PostgresDialect({ pool }),
    plugins: [new CamelCasePlugin()],
  });
}
