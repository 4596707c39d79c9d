import type { OrderDetails } from '#server/orders/read-order.ts';
import type { Mail } from '#server/platform/mail/letter.ts';
import type { StripeDispute } from '#server/platform/stripe.ts';
import { type DisputeNews, isTakenBack } from '#shared/dispute.ts';
import { formatAmount } from '#shared/money.ts';
import { refundableCents, shortId } from '#shared/order.ts';
import { formatMoment } from '#shared/pickup-time.ts';
import { whatWasBought } from './order-letters.ts';
import { buyerButton, CANCELLED, paymentFacts, sellerButton } from './refund-letters.ts';
import { mailToBuyer } from './to-buyer.ts';

export function disputeMail(
  order: OrderDetails,
  { amountCents, needsResponse, respondBy }: StripeDispute,
  news: DisputeNews,
  cancelsOrder: boolean,
): Mail {
  const [heading, body] = wordings(order.buyerName, formatAmount(amountCents))[news];
  const paragraphs = [body];
  if (needsResponse)
    paragraphs.push('Answer in Stripe’s dashboard before its deadline, or you may lose the money.');
  if (cancelsOrder) paragraphs.push(`${CANCELLED} You can relist its items.`);
  const isOwedBack =
    order.status === 'cancelled' && refundableCents(order) > 0 && !isTakenBack(order);
  if (news === 'won' && isOwedBack)
    paragraphs.push(
      'The order stays cancelled. If the buyer has none of its items, you can refund them from the order.',
    );

  const facts = paymentFacts(order);
  if (respondBy) facts.push(['Answer by', formatMoment(respondBy)]);
  return {
    to: 'seller',
    homeId: order.homeId,
    letter: {
      subject: `${heading}: ${whatWasBought(order)}`,
      heading,
      paragraphs,
      facts,
      button: sellerButton,
    },
  };
}

export function cancelledByDisputeMail(order: OrderDetails): Mail {
  const subject = `Order ${shortId(order.id)} is cancelled`;
  return mailToBuyer(order, {
    subject,
    heading: subject,
    paragraphs: ['The bank has returned this payment to the card after a dispute.', CANCELLED],
    items: order.items,
    button: buyerButton,
  });
}

function wordings(
  buyer: string,
  amount: string,
): Record<DisputeNews, [heading: string, body: string]> {
  return {
    inquiry: [
      'Bank inquiry',
      `${buyer}’s bank is asking about ${amount}. No money has moved, but this can become a dispute. A full refund ends it without a dispute fee.`,
    ],
    closed: [
      'Inquiry closed',
      `The bank has closed its inquiry about ${amount}, with no chargeback.`,
    ],
    open: ['Payment disputed', `${buyer} has asked their bank to take back ${amount}.`],
    escalated: [
      'Payment disputed',
      `The inquiry has become a dispute. ${buyer}’s bank has taken back ${amount} until it decides, so the payment can no longer be refunded.`,
    ],
    reopened: [
      'Dispute reopened',
      `The dispute over ${amount} has gone to appeal, and the bank will decide it again.`,
    ],
    won: ['Dispute won', `The bank found for you, and ${amount} stays yours.`],
    lost: [
      'Dispute lost',
      `The bank found for the buyer, and has taken back ${amount}. The statement allows for it.`,
    ],
  };
}
