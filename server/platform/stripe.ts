import Stripe from 'stripe';
import { SECOND } from '#shared/duration.ts';
import { shortId } from '#shared/order.ts';
import type { Config } from './config.ts';
import type { DisputeStatus, RefundStatus } from './db/types.ts';
import { ProviderError } from './provider-error.ts';
import { Refusal } from './refusal.ts';

export interface Payment {
  id: string;
  /** `open` covers every state in which it may still be paid, a decline included. */
  state: 'open' | 'succeeded' | 'cancelled';
  receivedCents: number;
  currency: string;
  clientSecret: string;
}

export interface StripeRefund {
  stripeRefundId: string;
  /** Our own id. Null for a refund made in Stripe's dashboard. */
  refundId: string | null;
  status: RefundStatus;
  amountCents: number;
  failureReason: string | null;
}

export interface Dispute {
  status: DisputeStatus;
  amountCents: number;
}

/** Stripe, in the shop's terms. Every failure is a `ProviderError`, which holds no secret. */
export class Payments {
  private readonly stripe: Stripe;

  constructor(private readonly config: Config['stripe']) {
    const url = config.apiUrl ? new URL(config.apiUrl) : undefined;
    this.stripe = new Stripe(config.secretKey, {
      timeout: 8 * SECOND,
      maxNetworkRetries: 1,
      telemetry: false,
      ...(url && {
        host: url.hostname,
        port: url.port || undefined,
        protocol: url.protocol === 'http:' ? 'http' : 'https',
      }),
    });
  }

  // It has no key of ours: an intent whose answer was lost is harmless, as nobody has its secret.
  async create(order: { id: string; totalCents: number }): Promise<Payment> {
    const intent = this.stripe.paymentIntents.create({
      amount: order.totalCents,
      currency: 'usd',
      allowed_payment_method_types: ['card'],
      description: `Roomful order ${shortId(order.id)}`,
      metadata: { order_id: order.id },
    });
    return toPayment(await intent.catch(translate));
  }

  async retrieve(id: string): Promise<Payment> {
    return toPayment(await this.stripe.paymentIntents.retrieve(id).catch(translate));
  }

  /** Tries to cancel, and says how the payment stands: it may have succeeded first. */
  async cancel(id: string): Promise<Payment> {
    return this.stripe.paymentIntents.cancel(id).then(toPayment, () => this.retrieve(id));
  }

  async refund(
    paymentIntentId: string,
    refund: { id: string; amountCents: number; attempt: number },
  ): Promise<StripeRefund> {
    const created = this.stripe.refunds.create(
      {
        payment_intent: paymentIntentId,
        amount: refund.amountCents,
        metadata: { refund_id: refund.id },
      },
      { idempotencyKey: `refund-${refund.id}-${refund.attempt}` },
    );
    return toRefund(await created.catch(translate));
  }

  async listRefunds(paymentIntentId: string): Promise<StripeRefund[]> {
    const list = this.stripe.refunds.list({ payment_intent: paymentIntentId, limit: 100 });
    return (await list.autoPagingToArray({ limit: 1000 }).catch(translate)).map(toRefund);
  }

  async findDispute(paymentIntentId: string): Promise<Dispute | null> {
    const list = this.stripe.disputes.list({ payment_intent: paymentIntentId, limit: 1 });
    const [dispute] = (await list.catch(translate)).data;
    return dispute
      ? { status: disputeOutcomes[dispute.status] ?? 'open', amountCents: dispute.amount }
      : null;
  }

  /**
   * Checks a webhook's signature and says which payment it concerns, if any. Events repeat and
   * arrive out of order, so each is only a cue to ask Stripe how things stand now.
   */
  readWebhook(
    body: Buffer,
    signature: string,
  ): { paymentIntentId: string; about: 'payment' | 'aftermath' } | null {
    const event = this.verify(body, signature);
    switch (event.type) {
      case 'payment_intent.succeeded':
      case 'payment_intent.canceled':
        return { paymentIntentId: event.data.object.id, about: 'payment' };
      case 'refund.created':
      case 'refund.updated':
      case 'refund.failed':
      case 'charge.refunded':
      case 'charge.dispute.created':
      case 'charge.dispute.closed': {
        const intent = event.data.object.payment_intent;
        return typeof intent === 'string' ? { paymentIntentId: intent, about: 'aftermath' } : null;
      }
      default:
        return null;
    }
  }

  private verify(body: Buffer, signature: string): Stripe.Event {
    try {
      return this.stripe.webhooks.constructEvent(body, signature, this.config.webhookSecret);
    } catch {
      throw new Refusal(
        'BAD_REQUEST',
        'This is not a recent event signed by Stripe for this endpoint.',
      );
    }
  }
}

const paymentEndings: Record<string, Payment['state']> = {
  succeeded: 'succeeded',
  canceled: 'cancelled',
};
const refundEndings: Record<string, RefundStatus> = {
  succeeded: 'succeeded',
  failed: 'failed',
  canceled: 'failed',
};
const disputeOutcomes: Record<string, DisputeStatus> = {
  won: 'won',
  warning_closed: 'won',
  prevented: 'won',
  lost: 'lost',
};

function toPayment(intent: Stripe.PaymentIntent): Payment {
  return {
    id: intent.id,
    state: paymentEndings[intent.status] ?? 'open',
    receivedCents: intent.amount_received,
    currency: intent.currency,
    clientSecret: intent.client_secret ?? '',
  };
}

function toRefund(refund: Stripe.Refund): StripeRefund {
  return {
    stripeRefundId: refund.id,
    refundId: refund.metadata?.refund_id ?? null,
    status: refundEndings[refund.status ?? ''] ?? 'pending',
    amountCents: refund.amount,
    failureReason: refund.failure_reason?.replaceAll('_', ' ') ?? null,
  };
}

// The SDK's own errors can embed a client secret, so none leaves this file.
function translate(error: unknown): never {
  if (!(error instanceof Stripe.errors.StripeError)) throw error;
  const { statusCode, code = error.type } = error;
  if (!statusCode) throw new ProviderError('Stripe could not be reached.', 'unknown');
  if (statusCode === 409 || statusCode === 429)
    throw new ProviderError('Stripe was too busy to answer.', 'unknown');
  if (statusCode >= 500)
    throw new ProviderError(`Stripe failed with status ${statusCode}.`, 'broke');
  if (statusCode === 401 || statusCode === 403) {
    throw new ProviderError('Stripe did not accept STRIPE_SECRET_KEY.', 'misconfigured');
  }
  throw new ProviderError(`Stripe refused the request (${code}).`, 'refused');
}
