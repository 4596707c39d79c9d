import type { Page } from '@playwright/test';
import type { StandIns } from '#server/demo/stand-ins/start.ts';

const CARD_FRAME = `<label>Card number <input oninput="parent.postMessage(this.value, '*')"></label>`;

/** Answers for Stripe's hosts, so no request leaves the machine. Gives what the page confirms with. */
export async function stubStripe(page: Page, standIns: StandIns): Promise<object[]> {
  const confirmations: object[] = [];
  await page.route('https://*.stripe.com/**', async (route) => {
    const { pathname } = new URL(route.request().url());
    if (pathname.endsWith('/stripe.js'))
      return route.fulfill({ path: 'tests/browser/support/stripe-js.js' });
    if (pathname === '/card-frame')
      return route.fulfill({ contentType: 'text/html', body: CARD_FRAME });

    const confirmation = route.request().postDataJSON();
    confirmations.push(confirmation);
    const result = await standIns.pay(
      confirmation.clientSecret.split('_secret_')[0],
      confirmation.card,
    );
    return route.fulfill({
      headers: { 'access-control-allow-origin': '*' },
      json: result.charged
        ? { paymentIntent: { status: 'succeeded' } }
        : { error: { type: 'card_error', message: result.message } },
    });
  });
  return confirmations;
}
