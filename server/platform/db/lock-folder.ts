import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { realpath, rm } from 'node:fs/promises';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SetupError } from '#server/platform/setup-error.ts';

/**
 * Two processes in one PGlite folder silently lose rows. The lock is a listening socket, which
 * dies with its process however that ends, so a stale lock is known at once.
 */
export async function lockFolder(folder: string): Promise<() => Promise<void>> {
  const digest = createHash('sha256')
    .update(await realpath(folder))
    .digest('hex');
  const name = `roomful-${digest.slice(0, 16)}`;
  const isWindows = process.platform === 'win32';
  const path = isWindows ? `\\\\.\\pipe\\${name}` : join(tmpdir(), `${name}.sock`);

  if (await isAnswering(path)) {
    throw new SetupError(
      `Another Roomful process is using the database in ${folder}. Stop it, or set DATA_DIR to another folder.`,
    );
  }
  if (!isWindows) await rm(path, { force: true });

  const lock = createServer((caller) => caller.destroy())
    .listen(path)
    .unref();
  await once(lock, 'listening');
  return async () => {
    await once(lock.close(), 'close');
  };
}

function isAnswering(path: string): Promise<boolean> {
  const socket = connect(path);
  return once(socket, 'connect')
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}
