import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { watch } from 'node:fs';
import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { connect } from '#server/platform/db/connect.ts';

async function newFolder() {
  const folder = await mkdtemp(join(tmpdir(), 'roomful-demo-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  return folder;
}

/** Opens the database in another process, and presses Ctrl-C when a file of that name appears. */
async function interruptAt(folder: string, name: string) {
  const script = `import('#server/platform/db/connect.ts').then(({ connect }) => connect({ folder: process.argv[1] }))`;
  const start = spawn(process.execPath, ['--import', 'tsx', '--eval', script, folder]);
  const watcher = watch(folder, (_event, file) => file === name && start.kill('SIGINT'));
  await once(start, 'close').finally(() => watcher.close());
  expect(start.signalCode).toBe('SIGINT');
}

test('after Ctrl-C while the demo’s database is being made, the next start works', async () => {
  const folder = await newFolder();
  await writeFile(join(folder, 'notes.txt'), 'Mine');

  // What an even earlier Ctrl-C leaves.
  await mkdir(join(folder, '.unfinished'));
  await writeFile(join(folder, '.unfinished/PG_VERSION'), '');

  await interruptAt(folder, 'PG_VERSION');

  const { pool, close } = await connect({ folder });
  const { rows } = await pool.query('select 1 as one').finally(close);
  expect(rows).toEqual([{ one: 1 }]);
  expect(await readFile(join(folder, 'notes.txt'), 'utf8')).toBe('Mine');
}, 180_000);

test('a folder whose database is broken is named, with the way out', async () => {
  const folder = await newFolder();
  await mkdir(join(folder, 'base'));
  await writeFile(join(folder, 'PG_VERSION'), '9\n');

  await expect(connect({ folder })).rejects.toThrow(
    `The database in ${folder} cannot be opened. Delete that folder to start afresh, or set DATA_DIR to another.`,
  );
});
