import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { cpuMs } from '../support/process-usage.ts';
import { median } from '../support/report.ts';
import type { Contender, Read } from './contender.ts';
import { wrk } from './wrk.ts';

export const CONNECTIONS = 32;
export const BUYERS = 8;

export interface Rate {
  perSecond: number;
  medianMs: number;
  /** Of the server's own process. */
  cpuMsEach: number;
}

/** Loads one server for so many seconds. */
export type Load = (seconds: number) => Promise<Rate>;

export function readLoad(pid: number, read: Read): Load {
  return async (seconds) => {
    const cpuBefore = cpuMs(pid);
    const totals = await wrk(read, { connections: CONNECTIONS, seconds });
    const cpuMsEach = (cpuMs(pid) - cpuBefore) / totals.count;
    // The server is still answering the requests that were cut off.
    await sleep(500);
    return { perSecond: totals.count / totals.seconds, medianMs: totals.medianMs, cpuMsEach };
  };
}

/** Stocks the shop for `totalSeconds` of buying. Every purchase must end as a paid order. */
export async function purchaseLoad(
  pid: number,
  shop: Contender,
  totalSeconds: number,
): Promise<Load> {
  const waiting = await shop.preparePurchases(totalSeconds);
  return async (seconds) => {
    const salesBefore = await shop.countSales();
    const [cpuBefore, began] = [cpuMs(pid), performance.now()];
    const times: number[] = [];
    const keepBuying = async (): Promise<void> => {
      while (performance.now() - began < seconds * 1000) {
        const [purchase, started] = [waiting.shift(), performance.now()];
        assert(purchase, `${shop.name} has sold out. Try fewer --seconds or --runs.`);
        await purchase();
        times.push(performance.now() - started);
      }
    };
    await Promise.all(Array.from({ length: BUYERS }, keepBuying));
    const perSecond = (times.length * 1000) / (performance.now() - began);

    assert.equal((await shop.countSales()) - salesBefore, times.length);
    return {
      perSecond,
      medianMs: median(times),
      cpuMsEach: (cpuMs(pid) - cpuBefore) / times.length,
    };
  };
}
