import type { Side } from '../fit.ts';
import { readNumber } from './read-number.ts';
import { Unreadable } from './sheet.ts';

/** What a column says about its own cells: units in its heading, and its decimal mark. */
export interface ColumnStyle {
  heading: string;
  decimalCommas: boolean;
}

type Units = [name: RegExp, factor: number][];

const inchesPer: Units = [
  [/^(in|inch|inches|"|”|″|'')$/, 1],
  [/^(ft|feet|foot|'|’|′)$/, 12],
  [/^cm$/, 1 / 2.54],
  [/^mm$/, 1 / 25.4],
  [/^m$/, 100 / 2.54],
];

const poundsPer: Units = [
  [/^(lbs?|pounds?)$/, 1],
  [/^oz$/, 1 / 16],
  [/^kgs?$/, 2.204_62],
  [/^(g|grams)$/, 0.002_204_62],
];

type Size = Partial<Record<Side, number>>;

const sideLabel = /^[lwdh](?![a-z]):?|(?<![a-z])[lwdh]$/;
const usualSides: Record<string, Side> = { w: 'widthInches', d: 'depthInches', h: 'heightInches' };
const sidesBesideLength: Record<string, Side> = {
  ...usualSides,
  l: 'widthInches',
  w: 'depthInches',
};

/** `72`, `72"`, `30 1/2`, `6' 2"` or `183 cm`, in inches. */
export function readLength(cell: string, style: ColumnStyle): number | Unreadable {
  const [, feet, inches] = /^(\d+)\s?(?:'|’|′|ft\.?|feet|foot)[\s-]?(\d.*)$/i.exec(cell) ?? [];
  if (!feet || !inches) return readMeasure(cell, style, inchesPer);

  const rest = readMeasure(inches, { ...style, heading: '' }, inchesPer);
  return rest instanceof Unreadable ? rest : Number(feet) * 12 + rest;
}

export function readWeight(cell: string, style: ColumnStyle): number | Unreadable {
  return readMeasure(cell, style, poundsPer);
}

/** `84 x 38 x 34 in` in the usual order of width, depth and height, or `34"H x 84"W` in any. */
export function readSize(cell: string, style: ColumnStyle): Size | Unreadable {
  const unclear = new Unreadable(`“${cell}” is unclear. Write it like 84W x 38D x 34H.`);
  const parts = cell.toLowerCase().split(/\s*(?:[x×*]|\bby\b)\s*/);
  // The feet of a last side such as `2 ft 10 in` are its own.
  const sharedUnit = /(?<![a-z])(cm|mm|m|ft|feet|in)\b(?!.*\d)/.exec(parts.at(-1) ?? '')?.[0];
  const headingOrder = /\b([lwdh])\s?[x×]\s?([lwdh])\s?[x×]\s?([lwdh])\b/.exec(
    style.heading.toLowerCase(),
  );
  const order = parts.length === 3 ? (headingOrder?.slice(1) ?? ['w', 'd', 'h']) : [];

  const letters = parts.map((part, index) => sideLabel.exec(part)?.[0][0] ?? order[index]);
  const sides = letters.includes('l') ? sidesBesideLength : usualSides;

  const size: Size = {};
  for (const [index, part] of parts.entries()) {
    const side = sides[letters[index] ?? ''];
    const text = part.replace(sideLabel, '').trim();
    const inches = readLength(text, { ...style, heading: sharedUnit ?? style.heading });
    if (!side || side in size || inches instanceof Unreadable) return unclear;
    size[side] = inches;
  }
  return size;
}

function readMeasure(cell: string, style: ColumnStyle, units: Units): number | Unreadable {
  const unclear = new Unreadable(`“${cell}” is not a measurement.`);
  const [, amount = '', unit = ''] = /^(.*[\d¼½¾])\s?(\D*?)\.?$/.exec(cell.toLowerCase()) ?? [];
  const factorOf = (word: string) => units.find(([name]) => name.test(word))?.[1];
  const headingWords = style.heading.toLowerCase().split(/[^a-z]+/);
  const factor = unit ? factorOf(unit) : (headingWords.map(factorOf).findLast(Boolean) ?? 1);

  const value = readFraction(amount) ?? readNumber(amount, style.decimalCommas) ?? unclear;
  if (value instanceof Unreadable) return value;
  if (factor === undefined) return unclear;
  return factor === 1 ? value : Math.round(value * factor * 10) / 10;
}

function readFraction(text: string): number | null {
  const spelled = text.replace(/[¼½¾]/, (sign) => ` ${sign.normalize('NFKD').replace('⁄', '/')}`);
  const match = /^(?:(\d+)[\s-]+|\s?)(\d{1,2})\/(2|4|8|16)$/.exec(spelled);
  return match && Number(match[1] ?? 0) + Number(match[2]) / Number(match[3]);
}
