import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';

const TIMEOUT_MS = 60_000;
const MAX_HEAP_MB = 192;

interface Job {
  /** The package that the script needs. */
  library: string;
  /**
   * JavaScript that is given `library` and `file`, and calls `reply(result, transferList?)`.
   * It is text so that it needs no file beside the bundle and no TypeScript loader.
   */
  script: string;
  file: Uint8Array;
}

/** Runs a library that would block the shop on a thread of its own, whose memory ends with it. */
export async function runInWorker<Result>({ library, script, file }: Job): Promise<Result> {
  const source = `
    const { parentPort, workerData: { libraryPath, file } } = require('node:worker_threads');
    const library = require(libraryPath);
    const reply = (result, transferList) => parentPort.postMessage(result, transferList);
    ${script}`;
  const worker = new Worker(source, {
    eval: true,
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MB },
    workerData: { libraryPath: createRequire(import.meta.url).resolve(library), file },
  });
  try {
    const [result] = await once(worker, 'message', { signal: AbortSignal.timeout(TIMEOUT_MS) });
    return result as Result;
  } finally {
    await worker.terminate();
  }
}
