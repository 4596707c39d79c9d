import { Button, Group } from '@mantine/core';
import { IconShoppingBag } from '@tabler/icons-react';
import { useRef, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { WithSummary } from '#client/features/orders/summary.tsx';
import { EmptyState } from '#client/ui/states.tsx';
import { paths } from '#shared/routes.ts';
import { itemsToBuy, useCartLines } from './cart-lines.ts';
import { CartRow } from './cart-row.tsx';
import { cart } from './cart-store.ts';
import { CartSummary } from './cart-summary.tsx';
import classes from './cart.module.css';

export function CartView(): ReactNode {
  const { lines, isChecking } = useCartLines();
  const view = useRef<HTMLDivElement>(null);

  function remove(...ids: string[]) {
    cart.remove(...ids);
    // The button that had the focus is about to go.
    view.current?.focus({ preventScroll: true });
  }

  return (
    <div ref={view} tabIndex={-1}>
      {lines.length === 0 ? (
        <EmptyState
          icon={<IconShoppingBag stroke={1.5} />}
          title="Your cart is empty"
          message="Walk through the rooms, and tap whatever catches your eye."
        >
          <Button component={Link} to={paths.storefront}>
            Start Shopping
          </Button>
        </EmptyState>
      ) : (
        <WithSummary summary={<CartSummary items={itemsToBuy(lines)} isChecking={isChecking} />}>
          <div>
            <ul aria-label="Items in your cart" className={classes.rows}>
              {lines.map((line) => (
                <CartRow key={line.seen.id} line={line} onRemove={() => remove(line.seen.id)} />
              ))}
            </ul>
            <Group justify="space-between" mt="xs" mx="-xs">
              <Button component={Link} to={paths.storefront} variant="subtle" px="xs">
                Continue Shopping
              </Button>
              <Button
                variant="subtle"
                color="gray"
                px="xs"
                onClick={() => remove(...lines.map(({ seen }) => seen.id))}
              >
                Clear Cart
              </Button>
            </Group>
          </div>
        </WithSummary>
      )}
    </div>
  );
}
