import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { ProsePage } from '#client/ui/prose-page.tsx';
import { paths } from '#shared/routes.ts';

export default function PrivacyPage(): ReactNode {
  return (
    <ProsePage
      title="Privacy Policy"
      eyebrow="Your information"
      path={paths.privacy}
      summary="We keep what it takes to sell you a piece and hand it over. We show no ads, run no trackers and sell nothing about you."
    >
      <h2>What we keep</h2>
      <ul>
        <li>
          <strong>Your account:</strong> your email address, your name if you give it, and a one-way
          hash of your password, if you have one.
        </li>
        <li>
          <strong>What you do here:</strong> your offers, orders, pickup times, refunds, messages
          and requests to be notified.
        </li>
        <li>
          <strong>The interest form:</strong> the name, email address, zip code and role you enter.
        </li>
        <li>
          <strong>Technical records:</strong> your network address, used to limit abuse and find
          faults.
        </li>
      </ul>

      <h2>Who sees it</h2>
      <p>
        The seller sees your name, or a customer number if you gave none, with your offers, orders
        and messages. The seller’s screens never show your account’s email address. Details sent
        through the interest form do reach our team, so that we can contact you.
      </p>
      <p>
        Stripe processes payments. Your card details go straight to Stripe and never reach our
        servers. Postmark delivers our email, and our hosting provider stores our database.
      </p>

      <h2>The home’s address</h2>
      <p>
        Only buyers with a paid order are given the street address. We remove location data from
        every photo before it is shown.
      </p>

      <h2>Email</h2>
      <p>
        We write about your account, offers, orders and messages. If you joined or asked to be
        notified while sales were paused, we also write once when they resume. We keep a list of the
        pieces you save, and write when one drops in price or comes back. If you asked to hear of
        new homes, we write when one opens. Each of these alerts has a link to opt out.
      </p>

      <h2>Your choices</h2>
      <p>
        You can change your name in your account. To ask for a copy of your information, or to have
        it corrected or deleted, <Link to={paths.contact}>contact us</Link>. We keep records of
        orders and payments for our accounts. What is stored in your browser is listed in the{' '}
        <Link to={paths.cookies}>Cookie Policy</Link>.
      </p>
    </ProsePage>
  );
}
