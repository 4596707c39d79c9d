import type { ReactNode } from 'react';
import { CartView } from '#client/features/cart/cart-view.tsx';
import { Page } from '#client/ui/page.tsx';

export default function CartPage(): ReactNode {
  return (
    <Page title="Your Cart" width="medium">
      <CartView />
    </Page>
  );
}
