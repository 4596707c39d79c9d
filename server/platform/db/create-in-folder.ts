import { cpSync, existsSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';

/** PGlite takes a folder with this file for a whole database, and writes it before the rest. */
const MARK = 'PG_VERSION';

/** Gives the folder an empty database if it has none. Cut short at any point, it can be run again. */
export async function createInFolder(folder: string): Promise<void> {
  if (existsSync(join(folder, MARK))) return;

  // Inside the folder, which may be a volume of its own, or hold other files.
  const draft = join(folder, '.unfinished');
  rmSync(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();

  cpSync(draft, folder, { recursive: true, filter: (file) => file !== join(draft, MARK) });
  renameSync(join(draft, MARK), join(folder, MARK));
  rmSync(draft, { recursive: true });
}
