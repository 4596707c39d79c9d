import type { Program } from '../support/program.ts';

export const LIST_LENGTH = 200;

export interface Piece {
  title: string;
  description: string;
  askingCents: number;
}

export interface Read {
  request: { url: string; method?: 'POST'; headers?: Record<string, string>; body?: string };
  /** Throws unless the answer shows the right pieces, on sale. */
  check: (answer: string) => void;
}

/** A shop with its own database, stocked and ready to be started. */
export interface Contender extends AsyncDisposable {
  name: string;
  /** Resolves at the server's first right answer to `list`. */
  startServer: (settings?: Record<string, string>) => Promise<Program>;
  list: Read;
  item: Read;
  /** Readies as many purchases as could be made. Each buys one piece, as a new customer. */
  preparePurchases: (seconds: number) => Promise<(() => Promise<unknown>)[]>;
  /** Waits for whatever purchases leave to be done, then counts the paid orders in the database. */
  countSales: () => Promise<number>;
}

/** Both shops sell the same pieces. */
export function pieces(count: number): Piece[] {
  return Array.from({ length: count }, (_, index) => piece(index + 1));
}

export function piece(number: number): Piece {
  return {
    title: `Walnut Side Table ${number}`,
    description: `Number ${number}. `.padEnd(200, 'Oiled walnut, one drawer, lightly used. '),
    askingCents: (100 + number) * 100,
  };
}

export async function ask({ request: { url, ...init }, check }: Read): Promise<string> {
  const answer = await (await fetch(url, init)).text();
  check(answer);
  return answer;
}
