import { Unreadable } from './sheet.ts';

const withDecimalPoint = /^(?=.*\d)([1-9]\d{0,2}(,\d{3})+|\d*)(\.\d*)?$/;
const withDecimalComma = /^(?=.*\d)([1-9]\d{0,2}(\.\d{3})+|\d*)(,\d+)?$/;
const spacedThousands = /^[1-9]\d{0,2}([\s'’]\d{3})+([.,]\d+)?$/;

/** True when some cells can only be read with a decimal comma, and none argues against it. */
export function usesDecimalCommas(cells: string[]): boolean {
  const numbers = cells.flatMap((cell) => cell.match(/\d[\d.,]*\d/g) ?? []);
  const commaOnly = (number: string) =>
    withDecimalComma.test(number) && !withDecimalPoint.test(number);
  const pointOnly = (number: string) =>
    withDecimalPoint.test(number) && !withDecimalComma.test(number);
  const commaThousands = (number: string) => /^[1-9]\d{0,2},\d{3}$/.test(number);

  return numbers.some(commaOnly) && !numbers.some((n) => pointOnly(n) || commaThousands(n));
}

/** Reads digits and separators. Gives null for anything that is not a number at all. */
export function readNumber(text: string, decimalCommas: boolean): number | Unreadable | null {
  const digits = spacedThousands.test(text) ? text.replace(/[\s'’]/g, '') : text;
  const asPoint = withDecimalPoint.test(digits) ? Number(digits.replaceAll(',', '')) : null;
  const asComma = withDecimalComma.test(digits)
    ? Number(digits.replaceAll('.', '').replace(',', '.'))
    : null;

  if (decimalCommas) return asComma ?? asPoint;
  if (asPoint !== null || asComma === null) return asPoint;
  // 1.200,50 explains itself; 1,20 among decimal points may be a mistyped 1,200.
  return digits.includes('.')
    ? asComma
    : new Unreadable(`“${text}” has a decimal comma, unlike the rest of its column.`);
}
