import type { ReactNode } from 'react';
import { ProsePage } from '#client/ui/prose-page.tsx';
import { paths } from '#shared/routes.ts';

export default function CookiesPage(): ReactNode {
  return (
    <ProsePage
      title="Cookie Policy"
      eyebrow="Your browser"
      path={paths.cookies}
      summary="Browsing sets no cookies. We use them only to sign you in and to take a payment safely, never for advertising or analytics."
    >
      <h2>Our cookies</h2>
      <ul>
        <li>
          <strong>Signing in</strong> sets a cookie that keeps you signed in. Signing out removes
          it.
        </li>
        <li>
          <strong>Signing up</strong> sets a cookie that lets this browser open your verification
          link without asking for your password again.
        </li>
        <li>
          <strong>Asking for a code</strong> sets the same cookie, so that the code works only in
          this browser.
        </li>
      </ul>

      <h2>Other storage</h2>
      <p>
        Your cart, the pieces you save before signing in, and what you were doing when we asked you
        to sign in, are kept in your browser’s local storage, so that they are there when you come
        back. A tab also remembers, until you close it, what you have typed and not sent yet. Both
        are shown only to you, and not to whoever signs in next. The browser also notes which
        account is signed in, how far you had scrolled, and whether it has reloaded for a new
        version of the site.
      </p>

      <h2>Stripe’s cookies</h2>
      <p>
        The card form at checkout comes from Stripe, which sets its own cookies to detect fraud. It
        is not loaded before you reach checkout. See{' '}
        <a href="https://stripe.com/legal/cookies-policy">Stripe’s cookie policy</a>.
      </p>

      <h2>Your choices</h2>
      <p>
        You can block or clear all of this in your browser’s settings. You will still be able to
        browse, but not to sign in or buy.
      </p>
    </ProsePage>
  );
}
