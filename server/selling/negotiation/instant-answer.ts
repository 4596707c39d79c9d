import type { Mailbox } from '#server/accounts/mailboxes.ts';
import type { LockedProduct } from '#server/catalog/lock-products.ts';
import type { Home } from '#server/homes/homes.ts';
import { now } from '#server/platform/clock.ts';
import type { Tx } from '#server/platform/db/connect.ts';
import { countRows } from '#server/platform/db/paging.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { MAX_INSTANT_OFFERS, MAX_UNPAID_INSTANT_DEALS } from '#shared/offer.ts';

interface NewOffer {
  home: Home;
  product: LockedProduct;
  priceCents: number;
}

/** What the seller's standing rules say to an offer, or null if it waits for the seller. */
export async function instantAnswer(
  tx: Tx,
  { accountIds }: Mailbox,
  { home, product, priceCents }: NewOffer,
): Promise<'autoAccept' | 'autoDecline' | null> {
  const { acceptFromCents, declineBelowCents } = thresholds(product, home);
  if (acceptFromCents === null && declineBelowCents === null) return null;

  const ownOffers = tx.selectFrom('offers').where('offers.buyerId', 'in', accountIds);
  if ((await countRows(ownOffers.where('productId', '=', product.id))) >= MAX_INSTANT_OFFERS) {
    throw new Refusal(
      'CONFLICT',
      'You have made five offers on this item, which is the limit. You can still buy it, or write to the seller.',
    );
  }
  const instantDeals = ownOffers.where('acceptedInstantly', '=', true);
  const lapsedDeals = instantDeals
    .innerJoin('orders', 'orders.offerId', 'offers.id')
    .where(({ or, and, eb }) =>
      or([
        eb('offers.status', '=', 'expired'),
        eb('closingReason', '=', 'withdrawn'),
        and([eb('orders.status', '=', 'pending'), eb('holdExpiresAt', '<=', now())]),
      ]),
    );
  if ((await countRows(lapsedDeals)) > 0) return null;

  if (
    acceptFromCents !== null &&
    priceCents >= Math.max(acceptFromCents, product.floorCents ?? 0)
  ) {
    const unpaid = await countRows(instantDeals.where('status', '=', 'accepted'));
    return unpaid < MAX_UNPAID_INSTANT_DEALS ? 'autoAccept' : null;
  }
  return declineBelowCents !== null && priceCents < declineBelowCents ? 'autoDecline' : null;
}

/** An item's own prices win over its home's percentages. */
function thresholds(
  { askingCents, autoAcceptCents, autoDeclineCents }: LockedProduct,
  { autoAcceptPercent, autoDeclinePercent }: Home,
): Record<'acceptFromCents' | 'declineBelowCents', number | null> {
  const share = (percent: number): number => (askingCents * percent) / 100;
  return {
    acceptFromCents:
      autoAcceptCents ??
      (autoAcceptPercent && Math.max(share(autoAcceptPercent), autoDeclineCents ?? 0)),
    declineBelowCents: autoDeclineCents ?? (autoDeclinePercent && share(autoDeclinePercent)),
  };
}
