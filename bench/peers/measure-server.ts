import assert from 'node:assert/strict';
import { paths } from '../../shared/routes.ts';
import type { Options } from '../options.ts';
import type { Postgres } from '../support/postgres.ts';
import { residentMiB } from '../support/process-usage.ts';
import { type Program, startProgram } from '../support/program.ts';
import { median, printTable, progress, type Row } from '../support/report.ts';
import { compare, detail, type Figures } from './comparison.ts';
import { ask, type Contender, type Read } from './contender.ts';
import { loadPurchases, loadRead, type Rate } from './load.ts';
import { stockRoomful } from './roomful.ts';
import { measureUploads } from './uploads.ts';
import { stockVendure } from './vendure.ts';

/** One after another, so that no server takes anything from another. */
export async function measureServer(postgres: Postgres, options: Options): Promise<void> {
  const { uploads, ...ours } = await measureRoomful(postgres, options);
  const theirs = options['without-vendure'] ? undefined : await measureVendure(postgres, options);

  printTable('Beside Vendure, whose reads are uncached', compare(ours, theirs));
  printTable(`Each load, over ${options.seconds} s`, detail(ours, theirs));
  printTable('Uploads to the same process, after the load (target: under 512 MB)', uploads);
}

async function measureRoomful(
  postgres: Postgres,
  options: Options,
): Promise<Required<Figures> & { uploads: Row[] }> {
  const { seconds, port } = options;
  await using shop = await stockRoomful(postgres, port);
  const startMs = await timeStarts(shop, options);

  progress('Roomful: reads with the cache off');
  const { uncachedList, uncachedItem, bytes } = await whileRunning(
    shop.startServer({ CATALOG_CACHE: 'off' }),
    async ({ pid }) => ({
      uncachedList: await loadRead(pid, shop.list, seconds),
      uncachedItem: await loadRead(pid, shop.item, seconds),
      bytes: await ask(shop.list),
    }),
  );
  const bareList = await loadBareFastify(bytes, options);

  return await whileRunning(shop.startServer(), async ({ pid }) => {
    // Memory is to include the page renderer, which is loaded on first use.
    assert((await fetch(shop.url + paths.items)).ok);
    const loads = await putUnderLoad(shop, pid, options);
    const memoryMiB = residentMiB(pid);
    const uploads = await measureUploads(pid, shop.seller, options.upload);
    return { ...loads, uncachedList, uncachedItem, bareList, startMs, memoryMiB, uploads };
  });
}

async function measureVendure(postgres: Postgres, options: Options): Promise<Figures> {
  progress('Vendure: stocking');
  await using shop = await stockVendure(postgres, options.port);
  const startMs = await timeStarts(shop, options);

  await using worker = await shop.startWorker();
  await using server = await shop.startServer();
  const loads = await putUnderLoad(shop, server.pid, options);
  return { ...loads, startMs, memoryMiB: residentMiB(server.pid) + residentMiB(worker.pid) };
}

async function timeStarts(shop: Contender, { runs }: Options): Promise<number> {
  progress(`${shop.name}: starts`);
  const times = [];
  for (let run = 0; run < runs; run++)
    times.push(await whileRunning(shop.startServer(), async ({ startMs }) => startMs));
  return median(times);
}

async function putUnderLoad(
  shop: Contender,
  pid: number,
  { seconds }: Options,
): Promise<Pick<Figures, 'list' | 'item' | 'purchases'>> {
  progress(`${shop.name}: reads and purchases`);
  return {
    list: await loadRead(pid, shop.list, seconds),
    item: await loadRead(pid, shop.item, seconds),
    purchases: await loadPurchases(pid, shop, seconds),
  };
}

async function loadBareFastify(bytes: string, { port, seconds }: Options): Promise<Rate> {
  progress('Bare Fastify');
  const url = `http://127.0.0.1:${port}/`;
  const read: Read = { request: { url }, check: (answer) => assert.equal(answer, bytes) };
  await using bare = await startProgram({
    args: ['bench/peers/bare-process.js'],
    env: { PORT: String(port) },
    firstAnswer: () => fetch(url, { method: 'PUT', body: bytes }),
  });
  return await loadRead(bare.pid, read, seconds);
}

async function whileRunning<Result>(
  starting: Promise<Program>,
  work: (program: Program) => Promise<Result>,
): Promise<Result> {
  await using program = await starting;
  return await work(program);
}
