import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chown, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { freePort } from './server-process.ts';

export interface PostgresCluster {
  url: string;
  /** Stops it as a power cut would, then starts it again. */
  crashAndRecover: () => Promise<void>;
  remove: () => Promise<void>;
}

const run = promisify(execFile);

/** A throwaway Postgres server from the binaries that `pg_config` points to. */
export async function startPostgresCluster({ isDurable = false } = {}): Promise<PostgresCluster> {
  const binaries = await findPostgresServer();
  if (!binaries) throw new Error('Install the Postgres server and put pg_config on PATH.');
  const folder = await mkdtemp(join(tmpdir(), 'roomful-postgres-'));
  // Postgres refuses to run as root.
  const owner = process.getuid?.() === 0 ? await accountOf('postgres') : undefined;
  if (owner) await chown(folder, owner.uid, owner.gid);
  const postgres = (program: string, ...args: string[]) =>
    run(join(binaries, program), ['-D', folder, ...args], { ...owner, cwd: folder });

  const port = await freePort();
  const settings = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c fsync=${isDurable}`;
  const start = () => postgres('pg_ctl', 'start', '-l', join(folder, 'log'), '-o', settings);
  const crash = () => postgres('pg_ctl', 'stop', '-m', 'immediate');

  await postgres('initdb', '--username=postgres', '--auth=trust', '--encoding=UTF8', '--no-sync');
  await start();
  return {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    async crashAndRecover() {
      await crash();
      await start();
    },
    async remove() {
      await crash();
      await rm(folder, { recursive: true });
    },
  };
}

/** The folder of its programs. `pg_config` alone may belong to the client library. */
export async function findPostgresServer(): Promise<string | undefined> {
  const folder = await outputOf('pg_config', '--bindir').catch(() => undefined);
  return folder && existsSync(join(folder, 'initdb')) ? folder : undefined;
}

async function accountOf(user: string) {
  return {
    uid: Number(await outputOf('id', '-u', user)),
    gid: Number(await outputOf('id', '-g', user)),
  };
}

async function outputOf(program: string, ...args: string[]) {
  return (await run(program, args)).stdout.trim();
}
