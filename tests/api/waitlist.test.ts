import { sql } from 'kysely';
import { expect, vi } from 'vitest';
import { updateSettings } from '#server/hosting/change-settings.ts';
import { type Market, PASSWORD, test } from '../support/market.ts';
import { postgresUrl } from '../support/scratch-database.ts';

const NEWS = 'Sales are open at Roomful';
const setSales = (market: Market, salesEnabled: boolean) =>
  market.seller.admin.settings.update({ salesEnabled });
const tokenIn = ({ text }: { text: string }) => /token=([\w-]+)/.exec(text)![1]!;

test('those who joined or asked during a pause get one e-mail when sales resume', async ({
  market,
}) => {
  const [sofa, lamp] = [
    await market.listProduct(),
    await market.listProduct({ title: 'Brass Lamp' }),
  ];
  const [maya, omar] = [await market.signUp('Maya'), await market.signUp('Omar')];
  const [pat, unverified] = [{ email: 'pat@example.com' }, { email: 'typo@example.com' }];
  await setSales(market, false);

  for (const { id } of [sofa, lamp, lamp]) await maya.account.notifyMe({ productId: id });
  const { auth } = market.visitor();
  for (const person of [pat, unverified]) await auth.signUp({ ...person, password: PASSWORD });
  await auth.verifyEmail({ token: tokenIn((await market.mailTo(pat))[0]!) });
  for (const isOpen of [true, false, true]) await setSales(market, isOpen);

  const news = async (person: { email: string }) =>
    (await market.mailTo(person)).filter(({ subject }) => subject === NEWS);
  expect(await news(maya)).toMatchObject([
    { text: expect.stringMatching(/Velvet Sofa|Brass Lamp/) },
  ]);
  expect([
    (await news(pat)).length,
    (await news(omar)).length,
    (await news(unverified)).length,
  ]).toEqual([1, 0, 0]);
});

test('the link in that e-mail opts out, without signing in', async ({ market }) => {
  const { id: productId } = await market.listProduct();
  const maya = await market.signUp('Maya');
  const pauseAndAsk = async () => {
    await setSales(market, false);
    await maya.account.notifyMe({ productId });
  };
  await pauseAndAsk();
  await setSales(market, true);
  const token = tokenIn((await market.mailTo(maya))[0]!);

  await pauseAndAsk();
  await market.visitor().account.optOut({ token });
  await setSales(market, true);

  expect(await market.subjectsTo(maya)).toEqual([NEWS]);
  expect(await maya.auth.me()).toMatchObject({ wantsSalesNews: false });
});

test.skipIf(!postgresUrl)(
  'asking again just as sales resume fails neither side',
  async ({ market }) => {
    const { id: productId } = await market.listProduct();
    const maya = await market.signUp('Maya');
    await setSales(market, false);
    await maya.account.notifyMe({ productId });
    const blocked = sql`select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;

    const { asking } = await market.db.transaction().execute(async (tx) => {
      await tx.selectFrom('shopSettings').selectAll().forUpdate().execute();
      const answer = maya.account.notifyMe({ productId }).catch((error: Error) => error.message);
      await vi.waitUntil(async () => (await blocked.execute(market.db)).rows.length > 0, 10_000);
      await updateSettings(tx, { salesEnabled: true });
      return { asking: answer };
    });

    expect(await asking).toBe('Sales are open, so you can buy this now.');
    expect(await market.subjectsTo(maya)).toEqual([NEWS]);
  },
);
