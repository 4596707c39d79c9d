// A rented machine's speed drifts from minute to minute. Short turns share that out fairly.

import type { Options } from '../options.ts';
import { median, progress } from '../support/report.ts';
import type { Contender } from './contender.ts';
import type { Load, Rate } from './load.ts';

export const WARM_UP_ROUNDS = 2;

/** Runs the loads one at a time, round after round, and gives each one's median. */
export async function takeTurns(
  loads: Record<string, Load | undefined>,
  { seconds, runs }: Options,
): Promise<Record<string, Rate>> {
  const entrants = Object.entries(loads).flatMap(([name, load]) =>
    load ? { name, load, rates: [] as Rate[] } : [],
  );
  for (let round = 1; round <= WARM_UP_ROUNDS + runs; round++) {
    progress(`Round ${round} of ${WARM_UP_ROUNDS + runs}`);
    for (const { load, rates } of entrants) rates.push(await load(seconds));
  }
  const medians = entrants.map(({ name, rates }) => [name, medianOf(rates.slice(WARM_UP_ROUNDS))]);
  return Object.fromEntries(medians);
}

/** Each shop's median time from starting its process to its first right answer. */
export async function timeStarts(shops: Contender[], runs: number): Promise<number[]> {
  const entrants = shops.map((shop) => ({ shop, times: [] as number[] }));
  for (let run = 0; run < runs; run++) {
    for (const { shop, times } of entrants) {
      await using server = await shop.startServer();
      times.push(server.startMs);
    }
  }
  return entrants.map(({ times }) => median(times));
}

function medianOf(rates: Rate[]): Rate {
  const of = (measure: keyof Rate): number => median(rates.map((rate) => rate[measure]));
  return { perSecond: of('perSecond'), medianMs: of('medianMs'), cpuMsEach: of('cpuMsEach') };
}
