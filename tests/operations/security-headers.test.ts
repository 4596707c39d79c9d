import { expect } from 'vitest';
import { test } from '../support/market.ts';

test.for(['/api/trpc/shop.items', '/api/trpc/admin.overview', '/healthz', '/nowhere'])(
  '%s is answered with the security headers',
  async (path, { market }) => {
    const { headers } = await market.visitor().fetch(path);

    expect(Object.fromEntries(headers)).toMatchObject({
      'content-security-policy': expect.stringContaining("frame-ancestors 'none'"),
      'x-content-type-options': 'nosniff',
      'referrer-policy': 'strict-origin',
    });
  },
);

test('the policy admits Stripe, and no other script', async ({ market }) => {
  const { headers } = await market.visitor().fetch('/healthz');
  const directives = headers.get('content-security-policy')!.split(';');
  const policy = Object.fromEntries(
    directives
      .map((directive) => directive.split(' '))
      .map(([name, ...sources]) => [name, sources]),
  );

  expect(policy['script-src']).toEqual([
    "'self'",
    'https://js.stripe.com',
    'https://*.js.stripe.com',
  ]);
  expect(policy['frame-src']).toEqual(
    expect.arrayContaining(['https://js.stripe.com', 'https://hooks.stripe.com']),
  );
  expect(policy['connect-src']).toContain('https://api.stripe.com');
  // Stripe.js does not work in an isolated page, and wallets need their popup.
  expect(headers.has('cross-origin-embedder-policy')).toBe(false);
  expect(headers.get('cross-origin-opener-policy')).toBe('same-origin-allow-popups');
});

test('what only one person may see is never cached', async ({ market }) => {
  for (const path of [
    '/api/trpc/auth.me',
    '/api/trpc/admin.orders.list',
    '/api/exports/statement.csv',
  ]) {
    const { status, headers } = await market.seller.fetch(path);
    expect([path, status, headers.get('cache-control')]).toEqual([path, 200, 'no-store']);
  }
});

test('another site cannot act as the seller', async ({ market }) => {
  const pause = (headers: Record<string, string>) =>
    market.seller.fetch('/api/trpc/admin.settings.update', {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...headers },
      body: JSON.stringify({ json: { salesEnabled: false } }),
    });

  for (const origin of ['https://example.org', 'null', `${market.url}.example.org`]) {
    expect([origin, (await pause({ origin })).status]).toEqual([origin, 403]);
  }
  expect((await pause({ 'content-type': 'text/plain' })).status).toBe(415);
  expect(await market.seller.admin.settings.get()).toMatchObject({ salesEnabled: true });

  expect((await pause({ origin: market.url })).status).toBe(200);
});
