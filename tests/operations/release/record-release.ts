// Run by `npm run release:record`. It is a test so that it has the tests' shop.
import { execFileSync } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { format, resolveConfig } from 'prettier';
import { expect } from 'vitest';
import { test } from '../../support/market.ts';
import { calls } from './calls.ts';
import { playCalls } from './play-calls.ts';
import { type RecordedCall, recordRouteAnswer, RELEASES, surprises } from './releases.ts';
import { readSurface } from './surface.ts';

test('records this commit as a release', async ({ shop }) => {
  const surface = await readSurface();
  const offered = [
    ...Object.keys(surface.procedures),
    ...shop.routes.filter((route) => !route.includes('/api/trpc/')),
  ];
  expect(offered.filter(isNeverCalled), 'missing from calls.ts').toEqual([]);

  const recorded: RecordedCall[] = [];
  for await (const [call, answer] of playCalls(shop, calls, surface.procedures)) {
    const isRoute = !(call.to in surface.procedures);
    const record = isRoute ? { ...call, answer: recordRouteAnswer(answer) } : call;
    expect([...surprises(surface, record, answer)], 'the types must be true').toEqual([]);
    recorded.push(record);
  }

  const commit = execFileSync('git', ['rev-parse', '--short', 'HEAD'], { encoding: 'utf8' }).trim();
  const filepath = `${RELEASES}/release-${commit}.json`;
  const json = JSON.stringify({ commit, ...surface, calls: recorded });
  await writeFile(filepath, await format(json, { ...(await resolveConfig(filepath)), filepath }));
  console.log(`Saved ${filepath}`);
});

function isNeverCalled(offered: string): boolean {
  const pattern = new RegExp(`^${offered.replace(/:\w+/g, '[^/]+')}(\\?|$)`);
  return !calls.some(({ to }) => pattern.test(to));
}
