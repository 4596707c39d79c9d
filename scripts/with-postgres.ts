// Runs a command with TEST_DATABASE_URL pointing at a throwaway Postgres server.
import { spawnSync } from 'node:child_process';
import { startPostgresCluster } from '../tests/support/postgres-cluster.ts';

const [program, ...args] = process.argv.slice(2);
if (!program) throw new Error('Usage: tsx scripts/with-postgres.ts COMMAND...');

const cluster = await startPostgresCluster();
const env = { ...process.env, TEST_DATABASE_URL: cluster.url };
process.exitCode = spawnSync(program, args, { env, stdio: 'inherit' }).status ?? 1;
await cluster.remove();
