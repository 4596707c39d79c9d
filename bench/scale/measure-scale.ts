import assert from 'node:assert/strict';
import type { KyselyPlugin } from 'kysely';
import { demoConfig } from '../../server/demo/demo-config.ts';
import { openDatabase } from '../../server/platform/db/open-database.ts';
import { createServices } from '../../server/platform/services.ts';
import type { Options } from '../options.ts';
import type { Postgres } from '../support/postgres.ts';
import { figure, median, printTable, progress } from '../support/report.ts';
import { addHistory, type Size } from './history.ts';
import { setScene } from './scene.ts';
import { type Task, tasksIn } from './tasks.ts';

interface Cost {
  queries: number;
  ms: number;
  kilobytes: number;
}

const SMALL: Size = { items: 40, orders: 40 };
const LARGE: Size = { items: 2000, orders: 20_000 };
/** A list that fills a page is also counted, and products are written 250 at a time. */
const MOST_EXTRA_QUERIES = 10;

/** Calls the routers directly, with no cache, and fails if anything makes a query for each row. */
export async function measureScale(postgres: Postgres, { runs }: Options): Promise<void> {
  const small = await measureShop(postgres, SMALL, runs);
  const large = await measureShop(postgres, LARGE, runs);
  const pairs = [...large].map(([name, to]) => ({ name, from: small.get(name) ?? to, to }));

  printTable(
    `From ${describe(SMALL)} to ${describe(LARGE)}, median of ${runs}`,
    pairs.map(({ name, from, to }) => ({
      Task: name,
      Queries: `${from.queries} → ${to.queries}`,
      ms: `${from.ms.toFixed(1)} → ${to.ms.toFixed(1)}`,
      'Answer, kB': `${from.kilobytes.toFixed(1)} → ${to.kilobytes.toFixed(1)}`,
    })),
  );
  const growing = pairs.filter(({ from, to }) => to.queries > from.queries + MOST_EXTRA_QUERIES);
  assert.equal(growing.map(({ name }) => name).join('; '), '', 'These make a query for each row');
}

async function measureShop(
  postgres: Postgres,
  size: Size,
  runs: number,
): Promise<Map<string, Cost>> {
  progress(`A shop of ${describe(size)}`);
  await using scratch = await postgres.createDatabase();
  const database = await openDatabase(scratch);
  try {
    await addHistory(scratch, size);
    const counter = queryCounter();
    // Nothing here calls Stripe or Postmark.
    const config = demoConfig({ RATE_LIMIT: 'off' }, 'http://127.0.0.1');
    const services = createServices(config, { ...database, db: database.db.withPlugin(counter) });

    const costs = new Map<string, Cost>();
    for (const [name, task] of Object.entries(tasksIn(await setScene(services))))
      costs.set(name, await measureTask(task, counter, runs));
    return costs;
  } finally {
    await database.close();
  }
}

async function measureTask(task: Task, counter: { count: number }, runs: number): Promise<Cost> {
  const countBefore = counter.count;
  const answer = await task();
  const queries = counter.count - countBefore;

  const times = [];
  for (let run = 0; run < runs; run++) {
    const began = performance.now();
    await task();
    times.push(performance.now() - began);
  }
  return { queries, ms: median(times), kilobytes: JSON.stringify(answer ?? '').length / 1000 };
}

function queryCounter(): KyselyPlugin & { count: number } {
  return {
    count: 0,
    transformQuery: ({ node }) => node,
    async transformResult({ result }) {
      this.count++;
      return result;
    },
  };
}

function describe({ items, orders }: Size): string {
  return `${figure(items)} items and ${figure(orders)} orders`;
}
