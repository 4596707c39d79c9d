import { withCommas } from './commas.ts';

/** `1 item`, `1,200 items`. For nouns whose plural only adds an s. */
export function countOf(count: number, noun: string): string {
  return `${withCommas(count)} ${noun}${count === 1 ? '' : 's'}`;
}
