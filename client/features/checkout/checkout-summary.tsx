import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { trpc } from '#client/api/trpc.ts';
import { useCart } from '#client/features/cart/cart-store.ts';
import { PriceChange } from '#client/features/cart/price-change.tsx';
import { OrderItems } from '#client/features/orders/order-items.tsx';
import type { Order } from '#client/features/orders/order.ts';
import { Total } from '#client/features/orders/summary.tsx';
import { TaxLine } from '#client/features/orders/tax-line.tsx';

export function CheckoutSummary({ order }: { order: Order }): ReactNode {
  const lastSeenCents = useLastSeenPrices(order);
  return (
    <>
      <OrderItems items={order.items} />
      {order.items.map(({ productId, title, priceCents }) => (
        <PriceChange
          key={productId}
          title={title}
          fromCents={lastSeenCents(productId) ?? priceCents}
          toCents={priceCents}
        />
      ))}
      <TaxLine cents={order.taxCents} />
      <Total
        label={order.offerId && order.taxCents === 0 ? 'Agreed total' : 'Total'}
        cents={order.totalCents}
      />
      <Text c="dimmed" fz="sm">
        All sales are final. Items are from a staged home and may show minimal wear.
      </Text>
    </>
  );
}

/** What the buyer expects to pay for an item: the price of their deal, or the one in their cart. */
function useLastSeenPrices({ offerId }: Order): (productId: string) => number | undefined {
  const cartItems = useCart();
  const offers = trpc.offers.mine.useQuery(undefined, { enabled: offerId !== null }).data;
  const deal = offers?.find(({ id }) => id === offerId);

  return (productId) =>
    offerId
      ? (deal?.counterCents ?? deal?.offeredCents)
      : cartItems.find(({ id }) => id === productId)?.askingCents;
}
