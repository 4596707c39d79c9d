import { Button, Group } from '@mantine/core';
import { IconShoppingBag } from '@tabler/icons-react';
import { useRef, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useRequireSignIn } from '#client/features/auth/sign-in-prompt.ts';
import { useViewer } from '#client/features/auth/use-viewer.ts';
import { WithSummary } from '#client/features/orders/summary.tsx';
import { EmptyState, LoadingState } from '#client/ui/states.tsx';
import { paths } from '#shared/routes.ts';
import { itemsToBuy, useCartLines } from './cart-lines.ts';
import { CartRow } from './cart-row.tsx';
import { CartSummary } from './cart-summary.tsx';
import classes from './cart.module.css';
import { useRemoveFromCart } from './use-remove-from-cart.ts';

export function CartView(): ReactNode {
  const { lines, isChecking } = useCartLines();
  const removeFromCart = useRemoveFromCart();
  const view = useRef<HTMLDivElement>(null);

  function remove(...ids: string[]) {
    removeFromCart(ids);
    // The button that had the focus is about to go.
    view.current?.focus({ preventScroll: true });
  }

  return (
    <div ref={view} tabIndex={-1}>
      {lines.length === 0 ? (
        <EmptyCart />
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

function EmptyCart(): ReactNode {
  const viewer = useViewer();
  // If signing in brings pieces back, the cart's own button takes over and goes on to checkout.
  const requireSignIn = useRequireSignIn({ reason: 'cart', about: 'checkout', finish() {} });
  if (viewer === undefined) return <LoadingState />;

  return (
    <EmptyState
      icon={<IconShoppingBag stroke={1.5} />}
      title="Your cart is empty"
      message={
        viewer
          ? 'Walk through the rooms, and tap whatever catches your eye.'
          : 'Pieces that you added while signed in come back when you sign in.'
      }
    >
      <Group justify="center" gap="xs">
        <Button component={Link} to={paths.storefront}>
          Start Shopping
        </Button>
        {!viewer && (
          <Button variant="default" onClick={() => void requireSignIn()}>
            Sign In to Checkout
          </Button>
        )}
      </Group>
    </EmptyState>
  );
}
