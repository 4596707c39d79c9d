import type { Tx } from '#server/platform/db/connect.ts';

declare const keepsDeals: unique symbol;

/**
 * The terms are what a buyer needs in order to pay: open sales, an address and a window. Their
 * writers ask for this kind of transaction, which only `changingTerms` gives out.
 */
export type TermsTx = Tx & { [keepsDeals]: true };
