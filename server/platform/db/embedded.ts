import { mkdir } from 'node:fs/promises';
import { Duplex } from 'node:stream';
import { PGlite } from '@electric-sql/pglite';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { unaccent } from '@electric-sql/pglite/contrib/unaccent';
import { SetupError } from '#server/platform/setup-error.ts';
import { createInFolder } from './create-in-folder.ts';
import { lockFolder } from './lock-folder.ts';

interface Embedded {
  openStream: () => Duplex;
  stop: () => Promise<void>;
}

const TERMINATE = 'X'.charCodeAt(0);

/** Runs PGlite behind a stand-in for a socket, so the same `pg` driver serves both databases. */
export async function startEmbedded(folder: string | undefined): Promise<Embedded> {
  if (folder) await mkdir(folder, { recursive: true });
  const unlock = folder ? await lockFolder(folder) : undefined;
  const postgres = await open(folder);

  return {
    openStream: () => new EmbeddedSocket(postgres),
    async stop() {
      await postgres.close();
      await unlock?.();
    },
  };
}

async function open(folder: string | undefined): Promise<PGlite> {
  const extensions = { pg_trgm, unaccent };
  if (!folder) return PGlite.create({ extensions });

  await createInFolder(folder);
  return PGlite.create({ dataDir: folder, extensions }).catch(() => {
    throw new SetupError(
      `The database in ${folder} cannot be opened. Delete that folder to start afresh, or set DATA_DIR to another.`,
    );
  });
}

class EmbeddedSocket extends Duplex {
  constructor(private readonly postgres: PGlite) {
    super();
  }

  connect(): void {
    setImmediate(() => this.emit('connect'));
  }

  setNoDelay(): void {}
  ref(): void {}
  unref(): void {}
  override _read(): void {}

  override _writev(writes: { chunk: Buffer }[], done: (error?: Error) => void): void {
    const request = Buffer.concat(writes.map(({ chunk }) => chunk));
    // The database outlives its connections.
    if (request[0] === TERMINATE) return done();

    this.postgres
      // Copied, because PGlite reuses its reply buffer.
      .runExclusive(async () => Buffer.from(await this.postgres.execProtocolRaw(request)))
      .then((reply) => {
        // Like a real socket, answer on a later turn, or a run of queries starves everything else.
        setImmediate(() => this.push(reply));
        done();
      }, done);
  }

  override _final(done: () => void): void {
    done();
    this.destroy();
  }
}
