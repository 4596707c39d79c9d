import { describe, expect } from 'vitest';
import { test } from '../../support/market.ts';
import { playCalls } from './play-calls.ts';
import { readReleases, surprises } from './releases.ts';
import { brokenPromises, readSurface } from './surface.ts';

describe.for(await readReleases())('a program written against $commit', (release) => {
  test('finds its procedures, commands, settings and migrations', async () => {
    expect([...brokenPromises(release, await readSurface())]).toEqual([]);
  });

  test('trades for a few days, and understands every answer', async ({ shop }) => {
    const problems = new Set<string>();
    for await (const [call, answer] of playCalls(shop, release.calls, release.procedures)) {
      for (const problem of surprises(release, call, answer)) problems.add(problem);
    }

    expect([...problems]).toEqual([]);
  });
});
