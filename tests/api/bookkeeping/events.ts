import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import type { Market, Person } from '../../support/market.ts';
import {
  failRefund,
  type Home,
  type Line,
  type Piece,
  refund,
  type Sale,
  sell,
  statementOf,
  total,
  unrefundedCents,
} from './notebook.ts';

/** The shop, and beside it the notebook. Each event is done in the one and written in the other. */
export interface Business {
  market: Market;
  buyer: Person;
  homes: (Home & { windowId: string })[];
  sales: Order[];
}

interface Order extends Sale {
  orderId: string;
  code?: string;
  paymentIntentId?: string;
  disputeId?: string;
  /** The lines of its latest refund, while that can still fail. */
  lastRefunded?: Line[];
}

/** A whole number from 0 to just under `sides`. */
export type Die = (sides: number) => number;

/** Gives false if there was nothing to do it to. */
type Event = (business: Business, die: Die) => Promise<boolean | void>;

const among = <Thing>(things: readonly Thing[], die: Die): Thing => things[die(things.length)]!;

const onOrder =
  (
    isFit: (order: Order) => unknown,
    act: (order: Order, market: Market, die: Die) => Promise<void>,
  ): Event =>
  async ({ market, sales }, die) => {
    const fit = sales.filter(isFit);
    return fit.length > 0 && act(among(fit, die), market, die);
  };

const isUndisputed = ({ dispute }: Order) => dispute === undefined || dispute === 'won';
const hasFailedRefund = ({ lines }: Order) => lines.some(({ fate }) => fate === 'refundFailed');

export const events = {
  async sellOnline(business, die) {
    const { market, buyer, sales } = business;
    const home = among(business.homes, die);
    const pieces = await furnish(business, home, die);
    const { orderId, totalCents } = await buyer.checkout.start({
      productIds: pieces.map(({ id }) => id),
    });
    const { pickupCode, paymentIntentId } = await market.pay(buyer, orderId, home);
    const sale = sell(
      'card',
      pieces,
      total(pieces, ({ askingCents }) => askingCents),
    );
    expect(totalCents).toBe(unrefundedCents(sale));
    sales.push({ ...sale, orderId, code: pickupCode!, paymentIntentId });
  },

  async sellAtTheDoor(business, die) {
    const pieces = await furnish(business, among(business.homes, die), die);
    const method = among(['cash', 'check', 'other'] as const, die);
    const priceCents = total(pieces, ({ askingCents }) => askingCents) - die(15_00);
    const productIds = pieces.map(({ id }) => id);
    const { orderId, totalCents } = await business.market.seller.admin.sales.record({
      requestId: randomUUID(),
      productIds,
      priceCents,
      method,
    });
    const sale = sell(method, pieces, priceCents);
    expect(totalCents).toBe(unrefundedCents(sale));
    business.sales.push({ ...sale, orderId });
  },

  handOver: onOrder(
    ({ isOver }) => !isOver,
    async (order, { seller }) => {
      await seller.admin.orders.handOver({ code: order.code! });
      order.isOver = true;
    },
  ),

  refundSome: onOrder(
    (order) => isUndisputed(order) && order.lines.some(({ fate }) => fate !== 'refunded'),
    async (order, { seller }, die) => {
      const lines = order.lines
        .filter(({ fate }) => fate !== 'refunded')
        .filter((_, index) => index === 0 || die(2));
      const feeCents = die(2) * die(5_00);
      await seller.admin.orders.refund({
        orderId: order.orderId,
        productIds: lines.map(({ piece }) => piece.id),
        feeCents,
      });
      refund(order, lines, feeCents);
      order.lastRefunded = lines;
    },
  ),

  failRefund: onOrder(
    (order) => order.paymentIntentId && order.lastRefunded && isUndisputed(order),
    async (order, { standIns }) => {
      const payment = (await standIns.ledger()).find(
        ({ paymentIntentId }) => paymentIntentId === order.paymentIntentId,
      );
      await standIns.setRefundStatus(payment!.refunds.at(-1)!.id, 'failed');
      failRefund(order.lastRefunded!);
      order.lastRefunded = undefined;
    },
  ),

  openDispute: onOrder(
    (order) =>
      order.paymentIntentId &&
      !order.dispute &&
      !hasFailedRefund(order) &&
      unrefundedCents(order) > 0,
    async (order, { standIns }) => {
      const { id } = await standIns.openDispute(order.paymentIntentId!, {
        amount: unrefundedCents(order),
      });
      Object.assign(order, { dispute: 'open', disputeId: id });
    },
  ),

  winDispute: decideDispute('won'),
  loseDispute: decideDispute('lost'),

  async changeTerms({ market, homes }, die) {
    const home = among(homes, die);
    Object.assign(home, {
      feePercent: among([0, 12.5, 25, 35], die),
      taxPercent: among([0, 6.25, 7], die),
      ownerIsExempt: die(3) === 0,
    });
    await market.seller.admin.homes.update(termsOf(home));
  },

  async spend({ market, homes }, die) {
    const [home, amountCents] = [among(homes, die), 1 + die(60_00)];
    const { id: entryId } = await market.seller.admin.expenses.record({
      homeId: home.id,
      amountCents,
      note: 'Hauling',
    });
    if (die(4) === 0) await market.seller.admin.ledger.reverse({ homeId: home.id, entryId });
    else home.expenseCents += amountCents;
  },

  async payOwner({ market, homes, sales }, die) {
    const home = among(homes, die);
    const pay = (amountCents: number) =>
      market.seller.admin.payouts.record({ homeId: home.id, amountCents });
    const dueCents = Math.max(0, statementOf(home, sales).dueCents);
    await expect(pay(dueCents + 1)).rejects.toThrow('due to the owner');
    if (dueCents === 0) return false;

    const amountCents = die(2) ? dueCents : 1 + die(dueCents);
    await pay(amountCents);
    home.paidOutCents += amountCents;
    return true;
  },
} satisfies Record<string, Event>;

export function termsOf({ id, feePercent, taxPercent, ownerIsExempt }: Home) {
  return {
    id,
    serviceFeeBasisPoints: feePercent * 100,
    taxBasisPoints: taxPercent * 100,
    ownerIsExempt,
  };
}

function decideDispute(verdict: 'won' | 'lost'): Event {
  return onOrder(
    ({ dispute }) => dispute === 'open',
    async (order, { standIns }) => {
      await standIns.setDisputeStatus(order.disputeId!, verdict);
      order.dispute = verdict;
      order.isOver ||= verdict === 'lost';
    },
  );
}

/** One to three pieces for a home to sell. Some are listed in the other home and moved, and some are the shop's. */
async function furnish({ market, homes }: Business, standsIn: Home, die: Die): Promise<Piece[]> {
  const pieces = [];
  for (let left = 1 + die(3); left > 0; left--) {
    const [listedIn, isShopStock] = [among(homes, die), die(4) === 0];
    const { id, askingCents } = await market.listProduct({
      homeId: listedIn.id,
      isShopStock,
      askingCents: 25_00 + die(400_00),
    });
    if (listedIn !== standsIn)
      await market.seller.admin.products.move({ ids: [id], homeId: standsIn.id });
    pieces.push({ id, askingCents, standsIn, owner: isShopStock ? null : listedIn });
  }
  return pieces;
}
