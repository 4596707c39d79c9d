import { expect } from 'vitest';
import { test, type Market } from '../support/market.ts';

/** One piece in each state that a sale can leave it in. */
async function stock(market: Market) {
  const free = await market.listProduct({ title: 'Free' });
  const held = await market.listProduct({ title: 'Held' });
  const paid = await market.listProduct({ title: 'Paid' });
  const maya = await market.signUp('Maya');
  await market.buy(maya, paid);
  const { orderId } = await maya.checkout.start({ productIds: [held.id] });
  return { free, held, paid, maya, orderId, ids: [free.id, held.id, paid.id] };
}

test('a draft cannot be seen, bought or bid on until it is published', async ({ market }) => {
  const { id } = await market.listProduct();
  const maya = await market.signUp('Maya');

  await market.seller.admin.products.bulk({ action: 'hide', ids: [id] });
  expect(await maya.shop.items()).toEqual([]);
  await expect(maya.shop.item({ id })).rejects.toThrow('not found');
  await expect(maya.checkout.start({ productIds: [id] })).rejects.toThrow('not on sale');
  await expect(maya.offers.make({ productId: id, priceCents: 300_00 })).rejects.toThrow(
    'not found',
  );

  await market.seller.admin.products.bulk({ action: 'publish', ids: [id] });
  expect(await maya.shop.items()).toMatchObject([{ id }]);
});

test('a reduction rounds to the cent, stops at $1, invents no retail price, and can be undone', async ({
  market,
}) => {
  const { products } = market.seller.admin;
  const listed = [
    await market.listProduct({ askingCents: 19_99, retailCents: 60_00 }),
    await market.listProduct({ askingCents: 400_00 }),
    await market.listProduct({ askingCents: 1_10 }),
  ];
  const ids = listed.map(({ id }) => id);
  const prices = async () =>
    (await products.outline()).map(({ askingCents, retailCents }) => [askingCents, retailCents]);
  const before = await prices();

  const { changed } = await products.bulk({ action: 'reduce', ids, percent: 15 });
  expect(await prices()).toEqual([
    [16_99, 60_00],
    [340_00, 340_00],
    [1_00, 1_00],
  ]);

  const askingCents = Object.fromEntries(
    changed.map((item) => [item.id, item.previousAskingCents]),
  );
  await products.bulk({ action: 'restorePrices', ids, askingCents });
  expect(await prices()).toEqual(before);
});

test('a new price for an item without a retail price shows no saving', async ({ market }) => {
  const { id } = await market.listProduct({ askingCents: 400_00 });

  await market.seller.admin.products.update({ id, askingCents: 300_00 });

  expect(await market.visitor().shop.item({ id })).toMatchObject({
    askingCents: 300_00,
    retailCents: 300_00,
  });
});

test('a reduction leaves sold items alone, and a checkout that has begun', async ({ market }) => {
  const { maya, orderId, ids } = await stock(market);

  const { skipped } = await market.seller.admin.products.bulk({
    action: 'reduce',
    ids,
    percent: 50,
  });

  expect(skipped).toMatchObject([{ title: 'Paid', reason: 'It is sold.' }]);
  expect(await market.pay(maya, orderId)).toMatchObject({ status: 'paid', totalCents: 400_00 });
});

test('a piece sold elsewhere can be relisted, but neither change reaches a held or paid one', async ({
  market,
}) => {
  const { products } = market.seller.admin;
  const { free, held, paid, maya, ids } = await stock(market);
  const availabilities = () => Promise.all([free, held, paid].map(market.availability));
  await maya.offers.make({ productId: free.id, priceCents: 300_00 });

  const marked = await products.bulk({ action: 'markSoldElsewhere', ids });
  expect(marked.skipped.map(({ reason }) => reason)).toEqual([
    'It is on hold for a buyer.',
    'It is already sold.',
  ]);
  expect(await availabilities()).toEqual(['sold', 'held', 'sold']);
  expect(await maya.offers.mine()).toMatchObject([{ status: 'cancelled' }]);

  const relisted = await products.bulk({ action: 'relist', ids });
  expect(relisted.skipped.map(({ reason }) => reason)).toEqual([
    'It is not sold.',
    'It was paid for here. Refund its order to relist it.',
  ]);
  expect(await availabilities()).toEqual(['available', 'held', 'sold']);
});

test('the seller sees who holds an item, and can delete it only after ending the hold', async ({
  market,
}) => {
  const { products, orders } = market.seller.admin;
  const { held, orderId } = await stock(market);

  const { rows } = await products.list({ show: 'held' });
  expect(rows).toMatchObject([
    { title: 'Held', claim: { buyerName: 'Maya', isDeal: false, orderId } },
  ]);
  await expect(products.delete(held)).rejects.toThrow('End the hold first.');

  await orders.endHold({ orderId });
  expect(await products.delete(held)).toMatchObject({ outcome: 'archived' });
});

test('a search finds titles and SKUs as typed, beyond the first page', async ({ market }) => {
  const { products, imports } = market.seller.admin;
  const chairs = Array.from({ length: 60 }, (_, n) => ({
    title: 'Chair',
    askingCents: 50_00,
    sku: `DR-${n}`,
  }));
  await imports.confirm({ items: [...chairs, { title: '100% wool rug', askingCents: 90_00 }] });

  expect(await products.list({ search: 'dr-' })).toMatchObject({ total: 60, nextCursor: 50 });
  expect(await products.matchingIds({ search: 'CHAIR' })).toHaveLength(60);
  expect((await products.list({ search: '%' })).rows).toMatchObject([{ title: '100% wool rug' }]);
});
