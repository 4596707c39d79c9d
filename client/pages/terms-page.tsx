import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useBusiness } from '#client/ui/business.ts';
import { ProsePage } from '#client/ui/prose-page.tsx';
import { formatPeriod } from '#shared/duration.ts';
import { OFFER_LIFETIME } from '#shared/offer.ts';
import { paths } from '#shared/routes.ts';

export default function TermsPage(): ReactNode {
  const { name } = useBusiness();
  return (
    <ProsePage
      title="Terms of Service"
      eyebrow="Effective September 1, 2025"
      path={paths.terms}
      summary={`${name} is a marketplace for second-hand furniture and home goods, collected in person. By using it you agree to these terms.`}
    >
      <h2>Who can buy</h2>
      <p>
        Buyers must be 18 or older and have an account with a verified email address. Keep your
        password to yourself: you are responsible for what is done with your account.
      </p>

      <h2>Listings</h2>
      <p>
        Items come from a staged or lived-in home, may show wear, and are sold as described. A
        retail price is the seller’s statement of what the item costs new. Adding an item to your
        cart does not reserve it; starting checkout holds it for the time shown.
      </p>

      <h2>Offers</h2>
      <p>
        An offer or counter-offer expires after {formatPeriod(OFFER_LIFETIME)} without an answer. An
        accepted offer holds the item until the deadline shown in your account. Until it is paid,
        either side can cancel the deal.
      </p>

      <h2>Payment</h2>
      <p>
        All payments are made through {name}, by card, in US dollars, and are processed by Stripe.
        You are charged the total shown at checkout. If a payment arrives for an item that we can no
        longer supply, it is refunded in full.
      </p>

      <h2>Pickup</h2>
      <p>
        Nothing is shipped or delivered. You collect in the window you chose, and are responsible
        for carrying and transport. The address is given for that purpose only. Anyone with your
        pickup code can collect your order. If you miss your window, the seller may rebook or cancel
        the order.
      </p>

      <h2>Disputes and refunds</h2>
      <p>
        All sales are final unless you dispute an item’s condition at pickup, within your pickup
        window. You are then refunded, less fees, to the card you paid with.
      </p>

      <h2>Sellers</h2>
      <p>
        Sellers must own what they list and describe it truthfully. {name} deducts a service fee
        from each sale, at the rate in force when the order is paid. Funds are released after
        confirmed pickup. Payouts are not automatic: we send them ourselves, usually in 3-5 business
        days.
      </p>

      <h2>Conduct and liability</h2>
      <p>
        Do not hold items that you do not mean to buy, harass anyone, or interfere with the service.
        To the extent the law allows, our liability for an order is limited to what you paid for it.
        Nothing here takes away a right that consumer law gives you.
      </p>

      <h2>Governing law</h2>
      <p>
        These terms are governed by the laws of the Commonwealth of Massachusetts. If you have a
        question about them, <Link to={paths.contact}>contact us</Link>.
      </p>
    </ProsePage>
  );
}
