import { type LockedProduct, lockProducts } from '#server/catalog/lock-products.ts';
import type { ProductChanges } from '#server/catalog/products.ts';
import { markSoldElsewhere, undoSoldElsewhere } from '#server/claims/claims.ts';
import type { Db, Tx } from '#server/platform/db/connect.ts';
import { inTransaction } from '#server/platform/db/transaction.ts';
import { closeNegotiations } from '#server/selling/move-offer.ts';
import { reducedCents } from '#shared/item.ts';
import type { BulkChange, PriceHistory } from '#shared/schemas/product.ts';
import { reviseProducts } from './revise-products.ts';

interface BulkResult {
  /** Each with its price before and after the change, which is all that an undo needs. */
  changed: {
    id: string;
    previousAskingCents: number;
    askingCents: number;
    previousHistory: PriceHistory;
  }[];
  skipped: { id: string; title: string; reason: string }[];
}

const ON_HOLD = 'It is on hold for a buyer.';

/** Why a product must be left as it is, or false if it can take the change. */
const obstacles: Record<BulkChange['action'], (product: LockedProduct) => string | false> = {
  publish: ({ isDraft }) => !isDraft && 'It is already published.',
  hide: ({ isDraft, availability }) =>
    isDraft ? 'It is already hidden.' : availability === 'held' && ON_HOLD,
  reduce: ({ availability, askingCents, floorCents }) =>
    availability === 'sold'
      ? 'It is sold.'
      : floorCents === askingCents && 'It is at its floor price.',
  restorePrices: ({ availability }) => availability === 'sold' && 'It is sold.',
  markSoldElsewhere: ({ availability }) =>
    availability === 'held' ? ON_HOLD : availability === 'sold' && 'It is already sold.',
  relist: ({ availability, orderId }) =>
    availability === 'sold'
      ? orderId !== null && 'It was paid for here. Refund its order to relist it.'
      : 'It is not sold.',
  markShopStock: (product) =>
    product.ownerHomeId === null ? 'It is already the shop’s own stock.' : isOrdered(product),
  markOwners: (product) =>
    product.ownerHomeId === null ? isOrdered(product) : 'It is already the owner’s.',
};

/** An order has fixed who is paid for the piece. */
function isOrdered({ availability }: LockedProduct): string | false {
  return availability === 'held' ? ON_HOLD : availability === 'sold' && 'It is sold.';
}

/** Applies one change to a selection, leaving out the products that cannot take it. */
export function changeProducts(db: Db, change: BulkChange): Promise<BulkResult> {
  return inTransaction(db, async (tx) => {
    const result: BulkResult = { changed: [], skipped: [] };
    const changeable: LockedProduct[] = [];
    for (const product of await lockProducts(tx, change.ids)) {
      const { id, title, askingCents, originalCents, wasCents, pricedAt } = product;
      const reason = obstacleTo(change, product);
      if (reason) {
        result.skipped.push({ id, title, reason });
      } else {
        result.changed.push({
          id,
          previousAskingCents: askingCents,
          askingCents: priceAfter(change, product),
          previousHistory: { originalCents, wasCents, pricedAt: pricedAt.toISOString() },
        });
        changeable.push(product);
      }
    }
    if (changeable.length > 0) await apply(tx, change, changeable);
    return result;
  });
}

function obstacleTo(change: BulkChange, product: LockedProduct): string | false {
  if (product.archivedAt) return `It was ${product.disposal ?? 'deleted'}.`;
  if (product.isInClosedHome) return 'Its home is closed.';
  const seenCents = change.action === 'restorePrices' ? change.seenCents?.[product.id] : undefined;
  const isRepriced = seenCents !== undefined && seenCents !== product.askingCents;
  return obstacles[change.action](product) || (isRepriced && 'Its price has changed since.');
}

async function apply(tx: Tx, change: BulkChange, products: LockedProduct[]): Promise<unknown> {
  const edit = (changesTo: (product: LockedProduct) => ProductChanges): Promise<unknown> =>
    reviseProducts(
      tx,
      products.map((product) => ({ product, changes: changesTo(product) })),
    );
  const ids = products.map(({ id }) => id);

  switch (change.action) {
    case 'publish':
    case 'hide':
      return edit(() => ({ isDraft: change.action === 'hide' }));
    case 'reduce':
      return edit((product) => ({ askingCents: priceAfter(change, product) }));
    case 'restorePrices':
      return edit((product) => {
        const history = change.history?.[product.id];
        return {
          askingCents: priceAfter(change, product),
          ...(history && { ...history, pricedAt: new Date(history.pricedAt) }),
        };
      });
    case 'markShopStock':
    case 'markOwners':
      return edit(() => ({ isShopStock: change.action === 'markShopStock' }));
    case 'markSoldElsewhere':
      await closeNegotiations(tx, products);
      return markSoldElsewhere(tx, ids);
    case 'relist':
      return undoSoldElsewhere(tx, ids);
  }
}

function priceAfter(change: BulkChange, product: LockedProduct): number {
  const { id, askingCents } = product;
  if (change.action === 'reduce') return reducedCents(product, change.percent);
  return change.action === 'restorePrices' ? (change.askingCents[id] ?? askingCents) : askingCents;
}
