import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { startPostgresCluster } from '../support/postgres-cluster.ts';
import { freePort, runToExit, serveSettings, startServer } from '../support/server-process.ts';
import { expectWholeHomePage, test } from './fixture.ts';
import { replayDockerfile } from './replay-dockerfile.ts';

test('the image migrates, serves and shuts down as Fly.io would drive it', async ({ folder }) => {
  const image = replayDockerfile(folder);
  expect(image.user).not.toBe('root');
  expect(existsSync(join(image.folder, 'node_modules/vite'))).toBe(false);

  const postgres = await startPostgresCluster();
  onTestFinished(postgres.remove);
  // A shop with no orders calls neither service, so nothing needs to listen there.
  const standInsUrl = `http://127.0.0.1:${await freePort()}`;
  const settings = serveSettings({
    port: await freePort(),
    databaseUrl: postgres.url,
    standInsUrl,
  });
  const launch = { cwd: image.folder, env: { ...image.env, ...settings } };

  const release = /^release_command = "(.+)"$/m.exec(readFileSync('fly.toml', 'utf8'))![1]!;
  expect(await runToExit({ ...launch, command: release.split(' ') })).toMatchObject({ code: 0 });

  const shop = await startServer({ ...launch, command: image.command });
  onTestFinished(() => void shop.stop());
  await expectWholeHomePage(shop.url);
  expect((await fetch(`${shop.url}/dev/mail.json`)).status).toBe(404);
  expect(await shop.stop('SIGTERM')).toBe(0);
});
