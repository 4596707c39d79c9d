import type { Condition } from '../item.ts';
import { Unreadable } from './sheet.ts';

const conditionWords: [RegExp, Condition][] = [
  [/^(excellent|(brand |like |as |nearly )?new|new in box|(near )?mint|perfect)$/, 'excellent'],
  [/^(very ?good|v good|vg|great)$/, 'very_good'],
  [/^good$/, 'good'],
  [/^(fair|acceptable|ok|okay)$/, 'fair'],
  [/^(poor|for parts)$/, 'poor'],
];

export function readCondition(cell: string): Condition | Unreadable {
  const words = cell
    .toLowerCase()
    .replace(/[\s_.()–-]+/g, ' ')
    .trim()
    .replace(/^used | (used )?condition$/g, '');
  return (
    conditionWords.find(([pattern]) => pattern.test(words))?.[1] ??
    new Unreadable(`“${cell}” is not Poor, Fair, Good, Very Good or Excellent.`)
  );
}

export function readYesOrNo(cell: string): boolean | Unreadable {
  if (/^(y|yes|true|1(\.0)?|x|✓|✔|sold)$/i.test(cell)) return true;
  if (/^(n|no|false|0(\.0)?|not sold|unsold|available)$/i.test(cell)) return false;
  return new Unreadable(`“${cell}” is not yes or no.`);
}

/** Sellers keep their own words in a status column, so one that we do not know changes nothing. */
export function readStatus(cell: string): { isSold?: boolean; isDraft?: boolean } {
  if (/^sold\b/i.test(cell)) return { isSold: true };
  if (/^(draft|hidden|archived|private|keep|keeping|not for sale|false|no|0|-1)$/i.test(cell)) {
    return { isDraft: true };
  }
  return /^((on|for) sale|available|active|published)$/i.test(cell) ? { isDraft: false } : {};
}
