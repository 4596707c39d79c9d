import { expect } from 'vitest';
import { seededRandom } from '#server/demo/stand-ins/seeded-random.ts';
import { FIRST_HOME_ID } from '#shared/home.ts';
import { type Market, test } from '../../support/market.ts';
import { type Business, type Die, events, termsOf } from './events.ts';
import { booksOf, statementOf } from './notebook.ts';

const { PLAY_SEED = '1', PLAY_EVENTS = '90' } = process.env;
const names = Object.keys(events) as (keyof typeof events)[];

test(
  'after every event of a business, the ledger agrees with a notebook kept beside it',
  { timeout: 0 },
  async ({ market }) => {
    const random = seededRandom(Number(PLAY_SEED));
    const die: Die = (sides) => random.between(0, sides - 1);
    const business = await openBusiness(market);
    const story: string[] = [];

    // It goes on until every kind of event has happened, so that no seed passes by luck.
    while (story.length < Number(PLAY_EVENTS) || new Set(story).size < names.length) {
      const name = names[die(names.length)]!;
      if ((await events[name](business, die)) === false) continue;
      story.push(name);
      await market.settle();
      expect(await fromLedger(business), story.join(', ')).toEqual(fromNotebook(business));
    }
    expect(await market.standIns.balance()).toBe(fromNotebook(business).books.tills.card);
  },
);

async function openBusiness(market: Market): Promise<Business> {
  const { id, windowId } = await market.addHome();
  const unpaid = { expenseCents: 0, paidOutCents: 0 };
  const homes = [
    {
      id: FIRST_HOME_ID,
      windowId: market.pickupWindowId,
      feePercent: 25,
      taxPercent: 6.25,
      ownerIsExempt: true,
      ...unpaid,
    },
    { id, windowId, feePercent: 12.5, taxPercent: 6.25, ownerIsExempt: false, ...unpaid },
  ];
  for (const home of homes) await market.seller.admin.homes.update(termsOf(home));
  return { market, homes, buyer: await market.signUp('Maya'), sales: [] };
}

function fromNotebook({ homes, sales }: Business) {
  const statements = homes.map((home) => statementOf(home, sales));
  return {
    statements,
    owed: statements.map(({ dueCents }) => dueCents),
    books: booksOf(homes, sales),
  };
}

async function fromLedger({ market, homes }: Business) {
  const { ledger } = market.seller.admin;
  const { totals, takings, owed } = await ledger.books({ from: '2000-01-01', to: '2999-01-01' });
  const { salesCents, feeCents, ownStockCents, taxCollectedCents, taxReturnedCents } = totals;
  const tills = Object.fromEntries(
    takings.map(({ method, receivedCents, returnedCents }) => [
      method,
      receivedCents - returnedCents,
    ]),
  );
  return {
    statements: await Promise.all(
      homes.map(async ({ id }) => (await ledger.ownerStatement({ homeId: id })).totals),
    ),
    owed: homes.map(({ id }) => owed.find(({ homeId }) => homeId === id)?.dueCents ?? 0),
    books: { salesCents, feeCents, ownStockCents, taxCollectedCents, taxReturnedCents, tills },
  };
}
