import { expect } from '@playwright/test';
import { paths } from '#shared/routes.ts';
import { test } from './support/fixtures.ts';
import { apiAs, SELLER, SHOPPER, signIn } from './support/people.ts';
import { addToCart, button } from './support/shopping.ts';
import { translate } from './support/translate.ts';

test.use({ contents: 'empty' });

test('on a translated page, each amount follows a change of price', async ({ page }) => {
  const { admin } = await apiAs(SELLER);
  const { id } = await admin.products.create.mutate({ title: 'Elm Desk', askingCents: 400_00 });
  const reprice = (askingCents: number) => admin.products.update.mutate({ id, askingCents });
  await signIn(page, SHOPPER);

  await addToCart(page, { id, roomId: null });
  await translate(page, 'browser');
  await page.goto(paths.cart);
  await expect(button(page, 'Proceed to Checkout')).toBeEnabled();
  const main = page.getByRole('main');

  await reprice(450_00);
  await expect(main).toContainText('Elm Desk has gone up from $400 to $450.');
  await expect(main.locator('font font', { hasText: 'gone up' })).toBeVisible();
  await reprice(250_00);
  await expect(main).toContainText('Elm Desk has come down from $400 to $250.');
  await expect(main).toContainText('Total $250.00');
  await expect(main).not.toContainText(/(?<!was )\$450/);
});
