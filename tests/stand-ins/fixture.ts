import Fastify from 'fastify';
import type pg from 'pg';
import { ServerClient } from 'postmark';
import Stripe from 'stripe';
import { standInKeys, type StandIns, startStandIns } from '#server/demo/stand-ins/start.ts';
import { test as base } from '../support/market.ts';

interface Fixtures {
  pool: pg.Pool;
  /** A webhook endpoint that checks signatures, and answers 503 to the next `refusals` calls. */
  endpoint: { url: string; events: Stripe.Event[]; refusals: number };
  standIns: StandIns;
  stripe: Stripe;
  postmark: ServerClient;
}

export const test = base.extend<Fixtures>({
  async pool({ shop }, use) {
    await shop.empty();
    await use(shop.pool);
  },
  async endpoint({}, use) {
    const endpoint: Fixtures['endpoint'] = { url: '', events: [], refusals: 0 };
    const app = Fastify({ forceCloseConnections: true });
    app.addContentTypeParser('application/json', { parseAs: 'buffer' }, (_request, body, done) =>
      done(null, body),
    );
    app.post<{ Body: Buffer }>('/', ({ body, headers }, reply) => {
      if (endpoint.refusals-- > 0) return reply.code(503).send();
      const signature = headers['stripe-signature']!;
      endpoint.events.push(
        Stripe.webhooks.constructEvent(body, signature, standInKeys.stripeWebhookSecret),
      );
      return reply.send();
    });
    endpoint.url = await app.listen({ host: '127.0.0.1', port: 0 });
    await use(endpoint);
    await app.close();
  },
  async standIns({ pool, endpoint }, use) {
    const standIns = await startStandIns({ pool, webhookUrl: () => endpoint.url });
    await use(standIns);
    await standIns.close();
  },
  stripe: ({ standIns }, use) => use(stripeAt(standIns.url)),
  postmark: ({ standIns }, use) => use(postmarkAt(standIns.url)),
});

export function stripeAt(url: string, key = standInKeys.stripeSecretKey): Stripe {
  const { hostname: host, port } = new URL(url);
  return new Stripe(key, { host, port, protocol: 'http', maxNetworkRetries: 0 });
}

export function postmarkAt(url: string, token = standInKeys.postmarkServerToken): ServerClient {
  return new ServerClient(token, { requestHost: new URL(url).host, useHttps: false });
}
