import { IncomingMessage, type OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { Socket } from 'node:net';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import helmet from 'helmet';
import type { Config } from '#server/platform/config.ts';
import { Refusal } from '#server/platform/refusal.ts';

const stripeScripts = ['https://js.stripe.com', 'https://*.js.stripe.com'];
const stripeLink = ['https://link.com', 'https://*.link.com'];

/** What applies to every request: security headers, and no writes from other sites. */
export function addGuards(app: FastifyInstance, config: Config): void {
  // An answer that may be kept says so itself.
  const headers = { ...securityHeaders(config), 'cache-control': 'no-store' };

  app.addHook('onRequest', (request, reply, done) => {
    reply.headers(headers);
    const isRead = request.method === 'GET' || request.method === 'HEAD';
    done(
      isRead || isFromHere(request, config)
        ? undefined
        : new Refusal('FORBIDDEN', 'Requests from other sites are refused.'),
    );
  });
}

/** Worked out once. Fastify's plugin for Helmet does it anew for every request. */
function securityHeaders(config: Config): OutgoingHttpHeaders {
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

  const blank = new ServerResponse(new IncomingMessage(new Socket()));
  setSecurityHeaders(blank.req, blank, () => {});
  return blank.getHeaders();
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
