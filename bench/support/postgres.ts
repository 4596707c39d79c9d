import { randomBytes } from 'node:crypto';
import pg from 'pg';
import { startPostgresCluster } from '../../tests/support/postgres-cluster.ts';

export interface Postgres extends AsyncDisposable {
  version: string;
  createDatabase: () => Promise<ScratchDatabase>;
}

export interface ScratchDatabase extends AsyncDisposable {
  url: string;
  query: <Row extends pg.QueryResultRow>(text: string, values?: unknown[]) => Promise<Row[]>;
  /** Takes what follows `from`. */
  count: (rows: string) => Promise<number>;
}

/** The server at `BENCH_DATABASE_URL`, or a throwaway one that writes to disk as a real one does. */
export async function openPostgres(): Promise<Postgres> {
  const given = process.env.BENCH_DATABASE_URL;
  const server = given
    ? { url: given, remove: async () => {} }
    : await startPostgresCluster({ isDurable: true });
  const client = new pg.Client(server.url);
  await client.connect();
  const { rows } = await client.query<{ server_version: string }>('show server_version');

  const databases: ScratchDatabase[] = [];
  return {
    version: rows[0]?.server_version.split(' ')[0] ?? '',
    async createDatabase() {
      const database = await createDatabase(client, server.url);
      databases.push(database);
      return database;
    },
    // Also drops what a part that failed or was interrupted has left.
    async [Symbol.asyncDispose]() {
      for (const database of databases) await database[Symbol.asyncDispose]();
      await client.end();
      await server.remove();
    },
  };
}

async function createDatabase(server: pg.Client, serverUrl: string): Promise<ScratchDatabase> {
  const name = `roomful_bench_${randomBytes(6).toString('hex')}`;
  await server.query(`create database ${name}`);
  const url = Object.assign(new URL(serverUrl), { pathname: `/${name}` }).href;
  const client = new pg.Client(url);
  await client.connect();
  return {
    url,
    query: async (text, values) => (await client.query(text, values)).rows,
    count: async (rows) =>
      Number((await client.query(`select count(*) from ${rows}`)).rows[0].count),
    async [Symbol.asyncDispose]() {
      await client.end();
      await server.query(`drop database if exists ${name} with (force)`);
    },
  };
}
