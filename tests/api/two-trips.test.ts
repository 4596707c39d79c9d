import { expect } from 'vitest';
import { fromNow, setClock } from '#server/platform/clock.ts';
import { DAY, HOUR } from '#shared/duration.ts';
import { easternDate } from '#shared/pickup-time.ts';
import { type Market, test } from '../support/market.ts';

/** Maya has bought three pieces, and taken the lamp home. */
async function afterFirstTrip(market: Market) {
  const maya = await market.signUp('Maya');
  const { orders } = market.seller.admin;
  const list = (title: string) => market.listProduct({ title });
  const [lamp, sofa, rug] = [await list('Lamp'), await list('Sofa'), await list('Rug')];
  const order = await market.buy(maya, lamp, sofa, rug);
  const code = order.pickupCode!;
  await market.settle();
  await orders.handOver({ code, productIds: [lamp.id] });
  return { ...order, maya, orders, code, lamp, sofa, rug };
}

test('a code serves until the last piece has left, and no piece leaves twice', async ({
  market,
}) => {
  const { maya, orders, orderId, code, lamp, sofa, rug } = await afterFirstTrip(market);
  const { items, ...order } = await maya.checkout.order({ orderId });
  expect(order).toMatchObject({ status: 'paid', handedOverAt: null, pickupCode: code });
  expect(items.filter(({ collectedAt }) => collectedAt)).toMatchObject([{ title: 'Lamp' }]);

  await orders.refund({ orderId, productIds: [rug.id] });
  const take = ({ id }: { id: string }) => orders.handOver({ code, productIds: [sofa.id, id] });
  await expect(take(lamp)).rejects.toThrow('“Lamp” was already handed over');
  await expect(take(rug)).rejects.toThrow('“Rug” has been refunded');
  await expect(take(await market.listProduct())).rejects.toThrow('not part of this order');

  expect(await orders.handOver({ code })).toMatchObject({
    status: 'completed',
    history: [
      {},
      { action: 'collect', detail: 'Lamp' },
      { action: 'refund' },
      { action: 'handOver' },
    ],
  });
});

test('refunding what was left behind completes the order', async ({ market }) => {
  const { maya, orders, orderId, lamp, sofa, rug } = await afterFirstTrip(market);
  market.passTime(DAY);

  const order = await orders.refund({ orderId, productIds: [sofa.id, rug.id], relist: true });

  const { collectedAt } = order.items.find(({ productId }) => productId === lamp.id)!;
  expect(order).toMatchObject({ status: 'completed', handedOverAt: collectedAt });
  expect([await market.availability(lamp), await market.availability(sofa)]).toEqual([
    'sold',
    'available',
  ]);
  expect((await market.mailTo(maya))[0]!.text).toContain('your order is complete');
  expect((await market.seller.admin.statement()).totals).toMatchObject({
    awaitingPickupCents: 0,
    releasedCents: 400_00,
  });
});

test('a reminder and a no-show speak only of what is left', async ({ market }) => {
  const { maya, orders, orderId, code, rug, pickupWindow } = await afterFirstTrip(market);
  await orders.handOver({ code, productIds: [rug.id] });

  setClock(new Date(pickupWindow!.startsAt.getTime() - HOUR));
  expect((await market.mailTo(maya))[0]).toMatchObject({
    subject: 'Pickup reminder: Sofa',
    text: expect.stringContaining('Already collected'),
  });
  market.passTime(2 * HOUR);
  await orders.markNoShow({ orderId });
  expect((await market.mailTo(maya))[0]).toMatchObject({
    subject: 'Missed pickup: Sofa',
    text: expect.stringContaining('The rest of your order'),
  });
});

test('a second order joins the window that its buyer has filled, and is listed with the first', async ({
  market,
}) => {
  const { pickupWindowId: windowId, seller } = market;
  await market.addWindow({ id: windowId, orderLimit: 2 });
  const [maya, omar, lena] = [
    await market.signUp('Maya'),
    await market.signUp('Omar'),
    await market.signUp('Lena'),
  ];
  await market.buy(maya, await market.listProduct());
  await market.buy(omar, await market.listProduct());
  await expect(market.buy(lena, await market.listProduct())).rejects.toThrow('no pickup window');

  const { orderId } = await maya.checkout.start({ productIds: [(await market.listProduct()).id] });
  await market.addWindow({ name: 'Sooner', date: easternDate(fromNow(5 * DAY)) });
  expect(await maya.checkout.windows({ orderId })).toMatchObject([
    { name: 'Sooner', isBooked: false },
    { id: windowId, isBooked: true },
  ]);
  await market.pay(maya, orderId);

  expect((await seller.admin.pickup.day({ windowId })).rows).toMatchObject([
    { buyerName: 'Maya', otherOrdersToCollect: 1 },
    { buyerName: 'Maya', otherOrdersToCollect: 1 },
    { buyerName: 'Omar', otherOrdersToCollect: 0 },
  ]);
});
