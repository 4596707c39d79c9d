import type { FastifyInstance, FastifyRequest } from 'fastify';
import helmet from 'helmet';
import type { Config } from '#server/platform/config.ts';
import { Refusal } from '#server/platform/refusal.ts';

const stripeScripts = ['https://js.stripe.com', 'https://*.js.stripe.com'];
const stripeLink = ['https://link.com', 'https://*.link.com'];

/** What applies to every request: security headers, and no writes from other sites. */
export function addGuards(app: FastifyInstance, config: Config): void {
  // Not Fastify's plugin for it, which works the headers out anew for every request.
  const setSecurityHeaders = helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        scriptSrc: ["'self'", ...stripeScripts],
        frameSrc: [...stripeScripts, 'https://hooks.stripe.com', ...stripeLink],
        connectSrc: ["'self'", 'https://api.stripe.com', ...stripeLink],
        imgSrc: ["'self'", 'data:', 'blob:', 'https://*.stripe.com', 'https://*.link.com'],
        // Mantine sets its variables in style attributes.
        styleSrc: ["'self'", "'unsafe-inline'"],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'none'"],
      },
    },
    // Wallets open a popup, and e-mail programs show our photos.
    crossOriginOpenerPolicy: { policy: 'same-origin-allow-popups' },
    crossOriginResourcePolicy: { policy: 'cross-origin' },
    // A page's address can hold an e-mailed token or a client secret.
    referrerPolicy: { policy: 'strict-origin' },
    xFrameOptions: { action: 'deny' },
    strictTransportSecurity: config.isProduction && { includeSubDomains: false },
  });

  app.addHook('onRequest', (request, reply, done) => {
    setSecurityHeaders(request.raw, reply.raw, () => {});
    // An answer that may be kept says so itself.
    reply.header('cache-control', 'no-store');
    const isRead = request.method === 'GET' || request.method === 'HEAD';
    done(
      isRead || isFromHere(request, config)
        ? undefined
        : new Refusal('FORBIDDEN', 'Requests from other sites are refused.'),
    );
  });
}

// Browsers always name the origin of a write. Stripe and other programs name none.
function isFromHere({ headers: { origin, host } }: FastifyRequest, { publicUrl }: Config): boolean {
  return (
    origin === undefined ||
    [
      publicUrl,
      `https://${host}`,
      ...(publicUrl.startsWith('http:') ? [`http://${host}`] : []),
    ].includes(origin)
  );
}
