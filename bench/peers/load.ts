import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import autocannon from 'autocannon';
import { cpuMs } from '../support/process-usage.ts';
import { median } from '../support/report.ts';
import { ask, type Contender, type Read } from './contender.ts';

export const CONNECTIONS = 32;
export const BUYERS = 8;

export interface Rate {
  perSecond: number;
  medianMs: number;
  /** Of the server's own process. It moves less than the rate on a busy machine. */
  cpuMsEach: number;
}

/** Warms up for as long as it measures. Every answer must equal one that was checked in full. */
export async function loadRead(pid: number, read: Read, seconds: number): Promise<Rate> {
  const expectBody = await ask(read);
  const round = async (): Promise<Rate> => {
    const cpuBefore = cpuMs(pid);
    const { requests, duration, latency, errors, non2xx, mismatches } = await autocannon({
      ...read.request,
      connections: CONNECTIONS,
      duration: seconds,
      expectBody,
    });
    const cpuMsEach = (cpuMs(pid) - cpuBefore) / requests.total;
    assert.deepEqual({ errors, non2xx, mismatches }, { errors: 0, non2xx: 0, mismatches: 0 });
    // The server is still answering the requests that were cut off.
    await sleep(500);
    return { perSecond: requests.total / duration, medianMs: latency.p50, cpuMsEach };
  };
  await round();
  return round();
}

export async function loadPurchases(pid: number, shop: Contender, seconds: number): Promise<Rate> {
  const waiting = await shop.preparePurchases(2 * seconds);
  const round = async (): Promise<Rate> => {
    const [salesBefore, cpuBefore, began] = [
      await shop.countSales(),
      cpuMs(pid),
      performance.now(),
    ];
    const times: number[] = [];
    const keepBuying = async (): Promise<void> => {
      while (performance.now() - began < seconds * 1000) {
        const [purchase, started] = [waiting.shift(), performance.now()];
        assert(purchase, `${shop.name} has sold out. Try fewer --seconds.`);
        await purchase();
        times.push(performance.now() - started);
      }
    };
    await Promise.all(Array.from({ length: BUYERS }, keepBuying));
    assert.equal((await shop.countSales()) - salesBefore, times.length);

    return {
      perSecond: (times.length * 1000) / (performance.now() - began),
      medianMs: median(times),
      cpuMsEach: (cpuMs(pid) - cpuBefore) / times.length,
    };
  };
  await round();
  return round();
}
