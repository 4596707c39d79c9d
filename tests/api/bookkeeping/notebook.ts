// The accounts as a seller would keep them by hand, from the rules in docs/money.md.
// It has no entries and no accounts, and imports nothing from the shop, so it cannot share a mistake.

export interface Home {
  id: string;
  feePercent: number;
  taxPercent: number;
  ownerIsExempt: boolean;
  expenseCents: number;
  paidOutCents: number;
}

export interface Piece {
  id: string;
  askingCents: number;
  standsIn: Home;
  /** Null for the shop's own stock. */
  owner: Home | null;
}

export interface Line {
  piece: Piece;
  priceCents: number;
  taxCents: number;
  feePercent: number;
  fate: 'sold' | 'refunded' | 'refundFailed';
  /** What the seller kept of its price when refunding it. */
  keptCents: number;
}

export interface Sale {
  method: 'card' | 'cash' | 'check' | 'other';
  lines: Line[];
  isOver: boolean;
  /** A bank disputes all that is left of the payment. */
  dispute?: 'open' | 'won' | 'lost';
}

export function sell(method: Sale['method'], pieces: Piece[], priceCents: number): Sale {
  const prices = shareOut(
    priceCents,
    pieces.map(({ askingCents }) => askingCents),
  );
  const lines = pieces.map((piece, index): Line => {
    const { standsIn, owner } = piece;
    const isExempt = owner === standsIn && standsIn.ownerIsExempt;
    return {
      piece,
      priceCents: prices[index]!,
      taxCents: isExempt ? 0 : Math.round((prices[index]! * standsIn.taxPercent) / 100),
      feePercent: owner?.feePercent ?? 0,
      fate: 'sold',
      keptCents: 0,
    };
  });
  return { method, lines, isOver: method !== 'card' };
}

export function refund(sale: Sale, lines: Line[], keptCents: number) {
  const kept = shareOut(
    keptCents,
    lines.map(({ priceCents }) => priceCents),
  );
  for (const [index, line] of lines.entries())
    Object.assign(line, { fate: 'refunded', keptCents: kept[index] });
  sale.isOver ||= sale.lines.every(({ fate }) => fate !== 'sold');
}

export function failRefund(lines: Line[]) {
  for (const line of lines) Object.assign(line, { fate: 'refundFailed', keptCents: 0 });
}

/** What has not gone back to the buyer, tax included. */
export const unrefundedCents = ({ lines }: Sale) =>
  total(lines, (line) =>
    line.fate === 'refunded' ? line.keptCents : line.priceCents + line.taxCents,
  );

export function statementOf(home: Home, sales: Sale[]) {
  const parts = sales.map((sale) => partOf(home, sale));
  const all = (name: keyof ReturnType<typeof partOf>) => total(parts, (part) => part[name]);
  const { expenseCents, paidOutCents } = home;
  return {
    salesCents: all('price'),
    refundedCents: all('refunded'),
    pendingRefundCents: 0,
    failedRefundCents: all('stillOwed'),
    disputedCents: all('disputed'),
    lostDisputeCents: all('lost'),
    serviceFeeCents: all('fee'),
    awaitingPickupCents: all('held'),
    releasedCents: all('released'),
    expenseCents,
    paidOutCents,
    dueCents: all('released') - expenseCents - paidOutCents,
  };
}

export function booksOf(homes: Home[], sales: Sale[]) {
  const lines = sales.flatMap((sale) => sale.lines);
  const inTill = (method: Sale['method']) =>
    total(sales, (sale) =>
      sale.method === method && !isWithBank(sale) ? unrefundedCents(sale) : 0,
    );
  return {
    salesCents: total(lines, (line) => line.priceCents),
    feeCents: total(homes, (home) => statementOf(home, sales).serviceFeeCents),
    ownStockCents: total(sales, (sale) => partOf(null, sale).earned),
    taxCollectedCents: total(lines, (line) => line.taxCents),
    taxReturnedCents: total(sales, (sale) =>
      total(sale.lines, (line) =>
        line.fate !== 'sold' || sale.dispute === 'lost' ? line.taxCents : 0,
      ),
    ),
    tills: {
      card: inTill('card'),
      cash: inTill('cash'),
      check: inTill('check'),
      other: inTill('other'),
    },
  };
}

/** One owner's part of one sale. */
function partOf(owner: Home | null, sale: Sale) {
  const lines = sale.lines.filter(({ piece }) => piece.owner === owner);
  const price = total(lines, (line) => line.priceCents);
  const refunded = total(lines, (line) =>
    line.fate === 'refunded' ? line.priceCents - line.keptCents : 0,
  );
  const stillOwed = total(lines, (line) => (line.fate === 'refundFailed' ? line.priceCents : 0));
  const left = price - refunded - stillOwed;
  const earned = isWithBank(sale) ? 0 : left;
  const fee = Math.round((earned * (lines[0]?.feePercent ?? 0)) / 100);
  return {
    price,
    refunded,
    stillOwed,
    disputed: sale.dispute === 'open' ? left : 0,
    lost: sale.dispute === 'lost' ? left : 0,
    earned,
    fee,
    held: sale.isOver ? 0 : earned - fee,
    released: sale.isOver ? earned - fee : 0,
  };
}

const isWithBank = ({ dispute }: Sale) => dispute === 'open' || dispute === 'lost';

/** Whole cents in proportion, and then a cent at a time to whoever is furthest short. */
function shareOut(cents: number, weights: number[]): number[] {
  const whole = total(weights, (weight) => weight);
  const shares = weights.map((weight) => Math.floor((cents * weight) / whole));
  while (total(shares, (share) => share) < cents) {
    const shortBy = weights.map((weight, index) => cents * weight - shares[index]! * whole);
    shares[shortBy.indexOf(Math.max(...shortBy))]! += 1;
  }
  return shares;
}

export function total<Thing>(things: Thing[], centsOf: (thing: Thing) => number): number {
  return things.reduce((sum, thing) => sum + centsOf(thing), 0);
}
