import { isListed, type LockedProduct } from '#server/catalog/lock-products.ts';
import type { Order } from '#server/orders/orders.ts';
import type { Tx } from '#server/platform/db/connect.ts';
import type { ClosingReason } from '#server/platform/db/types.ts';
import { Refusal } from '#server/platform/refusal.ts';
import type { Services } from '#server/platform/services.ts';
import { endOrder } from './end-order.ts';
import { isOpen } from './hold-expiry.ts';

interface Ending {
  orderId: string;
  reason: ClosingReason;
}

interface Survey {
  /** Why the buyer cannot have the products, naming the first that is not free. */
  refusal?: Refusal;
  /** Holds whose time is up, or whose ending has begun. */
  lapsed: Ending[];
  /** The buyer's own cart checkout, which never blocks them. */
  replaceable: Ending[];
}

class HoldsInTheWay extends Error {
  constructor(readonly endings: Ending[]) {
    super('Holds must end first');
  }
}

const MAX_ROUNDS = 5;

/**
 * Runs a transaction that may find holds in its way. Ending a hold takes a call to Stripe, which
 * no transaction waits for, so the work rolls back, the holds are ended, and the work runs again.
 */
export async function clearingHolds<Result>(
  services: Services,
  work: (tx: Tx) => Promise<Result>,
): Promise<Result> {
  for (let round = 0; round < MAX_ROUNDS; round++) {
    try {
      return await services.db.transaction().execute(work);
    } catch (error) {
      if (!(error instanceof HoldsInTheWay)) throw error;
      for (const { orderId, reason } of error.endings) await endOrder(services, orderId, reason);
    }
  }
  throw new Refusal('CONFLICT', 'These items are changing hands right now. Please try again.');
}

/** Returns only if every product is free for this buyer. */
export async function claimProducts(
  tx: Tx,
  products: LockedProduct[],
  buyerId: string,
): Promise<void> {
  const { refusal, lapsed, replaceable } = await surveyHolds(tx, products, buyerId);
  if (refusal) throw refusal;
  // The buyer keeps their checkout until nothing else can stop the one that replaces it.
  makeWay(lapsed);
  makeWay(replaceable);
}

/** Asks `clearingHolds` to end these orders and start the work again. */
export function makeWay(endings: Ending[]): void {
  if (endings.length > 0) throw new HoldsInTheWay(endings);
}

export async function surveyHolds(
  tx: Tx,
  products: LockedProduct[],
  buyerId: string,
): Promise<Survey> {
  const orderIds = products.flatMap(({ orderId }) => orderId ?? []);
  const orders =
    orderIds.length > 0
      ? await tx.selectFrom('orders').selectAll().where('id', 'in', orderIds).execute()
      : [];
  const holds = orders.filter(({ status }) => status === 'pending');
  const isOwnCart = (order: Order): boolean => order.buyerId === buyerId && order.offerId === null;

  const refusals = products.map((product) => {
    const order = orders.find(({ id }) => id === product.orderId);
    const givesWay = order?.status === 'pending' && (!isOpen(order) || isOwnCart(order));
    return whyNotFree(
      product,
      givesWay ? 'available' : product.availability,
      order?.buyerId === buyerId,
    );
  });
  return {
    refusal: refusals.find(Boolean),
    lapsed: holds
      .filter((order) => !isOpen(order))
      .map(({ id }) => ({ orderId: id, reason: 'expired' })),
    replaceable: holds
      .filter((order) => isOpen(order) && isOwnCart(order))
      .map(({ id }) => ({ orderId: id, reason: 'replaced' })),
  };
}

function whyNotFree(
  product: LockedProduct,
  availability: LockedProduct['availability'],
  isOwn: boolean,
): Refusal | undefined {
  const name = `“${product.title}”`;
  if (availability === 'sold') {
    return isOwn
      ? new Refusal(
          'CONFLICT',
          `You have already bought ${name}. You will find it under My Orders.`,
          'alreadyPaid',
        )
      : new Refusal('CONFLICT', `${name} has already been sold.`);
  }
  if (availability === 'held') {
    return isOwn
      ? new Refusal('CONFLICT', `You have a deal on ${name}. Pay the agreed price under My Offers.`)
      : new Refusal('CONFLICT', `${name} is on hold for another buyer.`);
  }
  return isListed(product) ? undefined : new Refusal('NOT_FOUND', 'This item is not on sale.');
}
