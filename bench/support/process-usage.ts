// These read /proc, so they need Linux.
import { readFileSync, writeFileSync } from 'node:fs';

const TICK_MS = 10;

/** User and system time so far, of all its threads. */
export function cpuMs(pid: number): number {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1)?.split(' ') ?? [];
  return (Number(fields[11]) + Number(fields[12])) * TICK_MS;
}

export function residentMiB(pid: number): number {
  return statusMiB(pid, 'VmRSS');
}

/** The most that the process held at any moment of the work. */
export async function peakMiBDuring(pid: number, work: () => Promise<unknown>): Promise<number> {
  const RESET_PEAK = '5';
  writeFileSync(`/proc/${pid}/clear_refs`, RESET_PEAK);
  await work();
  return statusMiB(pid, 'VmHWM');
}

function statusMiB(pid: number, field: string): number {
  const status = readFileSync(`/proc/${pid}/status`, 'utf8');
  return Number(new RegExp(`${field}:\\s*(\\d+)`).exec(status)?.[1]) / 1024;
}
