import {
  type Config,
  type Environment,
  readDemoConfig,
  withoutBlanks,
} from '#server/platform/config.ts';
import type { DatabaseAddress } from '#server/platform/db/connect.ts';
import { SetupError } from '#server/platform/setup-error.ts';
import { standInKeys } from './stand-ins/keys.ts';

export const demoAccounts = {
  seller: 'seller@example.com',
  shopper: 'shopper@example.com',
  helper: 'helper@example.com',
  owner: 'owner@example.com',
  agent: 'agent@example.com',
  password: 'roomful-demo-1',
};

/** The demo's settings: the stand-ins, unless the environment names something else. */
export function demoConfig(environment: Environment, standInsUrl: string): Config {
  const env = withoutBlanks(environment);
  const { HOST = '127.0.0.1', PORT = '3000' } = env;
  const stripeStandIn = {
    STRIPE_SECRET_KEY: standInKeys.stripeSecretKey,
    STRIPE_API_URL: env.STRIPE_API_URL ?? standInsUrl,
    STRIPE_PUBLISHABLE_KEY: undefined,
  };
  const postmarkStandIn = {
    POSTMARK_SERVER_TOKEN: standInKeys.postmarkServerToken,
    POSTMARK_API_URL: standInsUrl,
  };

  return readDemoConfig({
    HOST,
    PORT,
    PUBLIC_URL: `http://${['0.0.0.0', '::'].includes(HOST) ? '127.0.0.1' : HOST}:${PORT}`,
    PRIMARY_ADMIN_EMAIL: demoAccounts.seller,
    MAIL_FROM: 'Roomful <shop@example.com>',
    STRIPE_WEBHOOK_SECRET: standInKeys.stripeWebhookSecret,
    POSTMARK_SERVER_TOKEN: standInKeys.postmarkServerToken,
    LOG_LEVEL: 'warn',
    ...env,
    ...(!usesStripeItself(env) && !(env.STRIPE_API_URL && env.STRIPE_SECRET_KEY) && stripeStandIn),
    // A demo never sends real e-mail, even with a real token in the environment.
    ...(!env.POSTMARK_API_URL && postmarkStandIn),
  });
}

export function demoDatabase(environment: Environment): DatabaseAddress {
  const env = withoutBlanks(environment);
  if (env.DATABASE_URL) return { url: env.DATABASE_URL };
  // Stripe has never heard of the stand-in's payments, so each keeps its own shop.
  return {
    folder: env.DATA_DIR ?? (usesStripeItself(env) ? '.data/demo-with-stripe' : '.data/demo'),
  };
}

function usesStripeItself({
  STRIPE_SECRET_KEY,
  STRIPE_PUBLISHABLE_KEY,
  STRIPE_API_URL,
}: Environment): boolean {
  if (!STRIPE_SECRET_KEY || STRIPE_API_URL || STRIPE_SECRET_KEY === standInKeys.stripeSecretKey)
    return false;
  if (!/^[sr]k_test_/.test(STRIPE_SECRET_KEY)) {
    throw new SetupError(
      'The demo has well-known passwords, so STRIPE_SECRET_KEY must be a test key (sk_test_…).',
    );
  }
  if (!STRIPE_PUBLISHABLE_KEY)
    throw new SetupError('To use Stripe itself, set STRIPE_PUBLISHABLE_KEY as well.');
  return true;
}
