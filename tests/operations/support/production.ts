import { test as base } from 'vitest';
import { type StandIns, startStandIns } from '#server/demo/stand-ins/start.ts';
import { connect, type Database } from '#server/platform/db/connect.ts';
import { createScratchDatabase, postgresUrl } from '../../support/scratch-database.ts';
import {
  cliFromSource,
  freePort,
  runToExit,
  type ServerProcess,
  serveSettings,
  startServer,
} from '../../support/server-process.ts';

type Settings = Record<string, string>;

interface Production {
  database: Database;
  standIns: StandIns;
  /** Starts a command that serves, with every setting that `serve` needs. */
  start: (command: string, settings?: Settings) => Promise<ServerProcess>;
  /** The same for a command that should end by itself. */
  run: (command: string, settings?: Settings) => ReturnType<typeof runToExit>;
}

/** `production` runs the command line in processes of its own, on a new and empty database. */
export const test = base.extend<{ production: Production }>({
  async production({ skip }, use) {
    skip(!postgresUrl, 'needs a Postgres server');
    const scratch = await createScratchDatabase();
    const database = await connect(scratch);
    const standIns = await startStandIns({ pool: database.pool });
    const started: ServerProcess[] = [];
    const launch = async (command: string, settings?: Settings) => ({
      command: cliFromSource(...command.split(' ')),
      env: {
        ...serveSettings({
          port: await freePort(),
          databaseUrl: scratch.url,
          standInsUrl: standIns.url,
        }),
        API_ONLY: '1',
        ...settings,
      },
    });

    await use({
      database,
      standIns,
      run: async (...args) => runToExit(await launch(...args)),
      async start(...args) {
        const server = await startServer(await launch(...args));
        started.push(server);
        return server;
      },
    });

    await Promise.all(started.map((server) => server.stop('SIGKILL')));
    await standIns.close();
    await database.close();
    await scratch.drop();
  },
});
