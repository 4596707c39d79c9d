import { randomBytes } from 'node:crypto';
import pg from 'pg';
import { inject } from 'vitest';

export const postgresUrl = inject('postgresUrl');

/** A new, empty database on the tests' Postgres server. */
export async function createScratchDatabase() {
  const name = `roomful_test_${randomBytes(6).toString('hex')}`;
  await run(`create database ${name}`);
  return {
    url: Object.assign(new URL(postgresUrl!), { pathname: `/${name}` }).href,
    drop: () => run(`drop database ${name} with (force)`),
  };
}

async function run(statement: string) {
  const client = new pg.Client(postgresUrl!);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}
