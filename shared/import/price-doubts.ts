import { namesOtherCurrency } from './currency.ts';
import { plainHeading, type Layout, type Problem } from './fields.ts';
import type { SheetRow } from './find-rows.ts';
import { readPrice } from './read-price.ts';
import type { Sheet } from './sheet.ts';

const pricing = /\b(prices?|asking|ask)\b|^(reduced( to)?|markdown|discounted|clearance|now)$/;
const valuing = /\b(value|amount|estimate)\b/;
const neverAsked =
  /\b(date|retail|original|compare|paid|purchase|wholesale|cost|min|minimum|lowest|floor|reserve|sold|total|extended|shipping|delivery|rental)\b/;

/** The columns that could each be the asking price, if there are several and they disagree. */
export function competingPrices(sheet: Sheet, layout: Layout, rows: SheetRow[]): number[] {
  const { askingCents: chosen, retailCents, id } = layout.columns;
  if (chosen === undefined || id !== undefined) return [];
  const header = sheet.cells[layout.headerRow] ?? [];
  const used = Object.values(layout.columns);
  const isOnlyValued = !pricing.test(plainHeading(header[chosen] ?? ''));
  const isInDollars = (index: number) => !namesOtherCurrency(header[index] ?? '');

  const rivals = [...header.keys()].filter((index) => {
    const heading = plainHeading(header[index] ?? '');
    const isNamed = pricing.test(heading) || (isOnlyValued && valuing.test(heading));
    if (!isNamed || neverAsked.test(heading)) return false;
    if (isInDollars(chosen) && !isInDollars(index)) return false;

    const priced = rows.flatMap(({ cells }) => {
      const cents = centsIn(cells[index]);
      return cents ? [{ cents, chosenCents: centsIn(cells[chosen]) }] : [];
    });
    // "New price" is what a piece costs new, unless it is below the other: then it is a cut.
    if (index === retailCents && heading === 'new price') {
      return priced.some(({ cents, chosenCents }) => cents < chosenCents);
    }
    const isOccasionalDiscount = heading === 'sale price' && priced.length * 2 < rows.length;
    if (used.includes(index) || isOccasionalDiscount) return false;
    return priced.some(({ cents, chosenCents }) => cents !== chosenCents);
  });
  return rivals.length > 0 ? [chosen, ...rivals].sort((a, b) => a - b) : [];
}

/** What stays open about a row's prices until the seller answers for the whole sheet. */
export function priceQuestions(
  sheet: Sheet,
  layout: Layout,
  priceColumns: number[],
): (cells: string[]) => Problem[] {
  if (priceColumns.length > 0 && !layout.isPriceChosen) {
    const headings = priceColumns.map(
      (index) => `“${sheet.cells[layout.headerRow]?.[index]?.slice(0, 50)}”`,
    );
    const message = `Which price do you ask: ${headings.slice(0, 5).join(' or ')}?`;
    return () => [{ field: 'askingCents', message, question: 'whichPrice' }];
  }
  if (layout.isInDollars) return () => [];

  const prices = (['askingCents', 'retailCents'] as const).map((field) => ({
    field,
    currencyIn: otherCurrencyOf(sheet, layout, field),
  }));
  return (cells) =>
    prices.flatMap(({ field, currencyIn }): Problem[] => {
      const said = cells[layout.columns[field] ?? -1] && currencyIn(cells);
      if (!said) return [];
      const message = `The sheet says “${said.slice(0, 100)}”, which is not US dollars.`;
      return [{ field, message, question: 'currency' }];
    });
}

/** For each row, the words of the sheet that put one of its prices in another currency. */
function otherCurrencyOf(
  sheet: Sheet,
  layout: Layout,
  field: 'askingCents' | 'retailCents',
): (cells: string[]) => string | undefined {
  const header = sheet.cells[layout.headerRow] ?? [];
  const notesAbove = sheet.cells
    .slice(0, Math.max(layout.headerRow, 0))
    .map((row) => row.filter(Boolean).join(' ').slice(0, 200))
    .filter((note) => /price|amount|currency|value/i.test(note));
  const stated = [header[layout.columns[field] ?? -1] ?? '', ...notesAbove].find(
    namesOtherCurrency,
  );
  const currencyColumn = header.findIndex((heading) =>
    /\b(currency|ccy)\b/.test(plainHeading(heading)),
  );

  return (cells) => {
    const currency = cells[currencyColumn]?.slice(0, 30) ?? '';
    return stated ?? (/^(u\.?s\.?)?\s?(d|\$|dollars?)?$/i.test(currency) ? undefined : currency);
  };
}

function centsIn(cell = ''): number {
  const cents = readPrice(cell.slice(0, 30), /,\d\d?$/.test(cell));
  return typeof cents === 'number' ? cents : 0;
}
