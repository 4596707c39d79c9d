import type { Outputs } from '#client/api/trpc.ts';
import { DAY } from '#shared/duration.ts';

export type Today = Outputs['admin']['today'];
export type Figures = Today['homes'][number];

/** For days of the calendar, such as `2027-01-15`. */
export function daysBetween(from: string, to: string): number {
  return (Date.parse(to) - Date.parse(from)) / DAY;
}

/** A whole percentage that says none or all only when that is so. */
export function percentOf(part: number, rest: number): number {
  if (part === 0) return 0;
  if (rest === 0) return 100;
  return Math.min(99, Math.max(1, Math.round((100 * part) / (part + rest))));
}
