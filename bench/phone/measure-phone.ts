import assert from 'node:assert/strict';
import { mkdir } from 'node:fs/promises';
import { demoAccounts } from '../../server/demo/demo-config.ts';
import { links, paths } from '../../shared/routes.ts';
import type { Options } from '../options.ts';
import type { Postgres } from '../support/postgres.ts';
import { startProgram } from '../support/program.ts';
import { median, printTable, progress, type Row } from '../support/report.ts';
import { shopClient, signIn } from '../support/shop-client.ts';
import { furnishFromPhotos } from './furnish-from-photos.ts';
import { failedAudits, type Report, runLighthouse } from './lighthouse.ts';

const REPORTS = 'bench/reports';

export async function measurePhone(postgres: Postgres, options: Options): Promise<void> {
  const { photos, port, runs } = options;
  const url = `http://127.0.0.1:${port}`;
  const { shop } = shopClient(url).api;

  progress('Furnishing a home');
  await using database = await postgres.createDatabase();
  await using _demo = await startProgram({
    args: ['dist/cli.js', 'demo', photos ? '--empty' : '--one-home'],
    env: { DATABASE_URL: database.url, PORT: String(port) },
    firstAnswer: () => shop.items.query(),
  });
  if (photos)
    await furnishFromPhotos(await signIn(url, demoAccounts.seller, demoAccounts.password), photos);

  const items = await shop.items.query();
  assert(items[0], 'The home has nothing on sale.');
  // By its slug, so that no redirect is measured with a page.
  const { slug } = await shop.settings.query();
  const pages = {
    landing: paths.landing,
    storefront: links.home(slug),
    items: links.homeItems(slug),
    item: links.item({ ...items[0], homeSlug: slug }),
  };

  await mkdir(REPORTS, { recursive: true });
  const rows = [];
  for (const [name, path] of Object.entries(pages)) {
    if (options.page?.some((wanted) => wanted === name) === false) continue;
    progress(`Lighthouse: ${name}`);
    const reports = [];
    for (let run = 1; run <= runs; run++)
      reports.push(await runLighthouse(url + path, `${REPORTS}/${name}-${run}`));
    rows.push({ Page: name, ...summarise(reports) });
  }

  const home = photos ? `the photos in ${photos}` : 'the drawn demo home';
  printTable(`Lighthouse, mobile, median of ${runs}, ${items.length} items from ${home}`, rows);
  console.log(`\nEach load's report is in ${REPORTS}.`);
}

function summarise(reports: Report[]): Row {
  const score = (name: keyof Report['categories']): number =>
    median(reports.map(({ categories }) => categories[name].score));
  const metric = (id: string): number =>
    median(reports.map(({ audits }) => audits[id]?.numericValue ?? NaN));

  return {
    Performance: score('performance'),
    FCP: `${(metric('first-contentful-paint') / 1000).toFixed(2)} s`,
    LCP: `${(metric('largest-contentful-paint') / 1000).toFixed(2)} s`,
    Blocking: `${Math.round(metric('total-blocking-time'))} ms`,
    'Layout shift': metric('cumulative-layout-shift').toFixed(3),
    Weight: `${Math.round(metric('total-byte-weight') / 1024)} KiB`,
    Accessibility: score('accessibility'),
    'Best practices': score('best-practices'),
    SEO: score('seo'),
    'CPU index': Math.round(median(reports.map(({ environment }) => environment.benchmarkIndex))),
    'Failed audits': [...new Set(reports.flatMap(failedAudits))].join(', ') || 'none',
  };
}
