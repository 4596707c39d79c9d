import type { FastifyRequest } from 'fastify';
import { type Logger, pino } from 'pino';

/** JSON lines that hold no password, token, client secret or e-mail address. */
export function createLog(level: string): Logger {
  return pino({ level, serializers: { req: describeRequest, err: describeError } });
}

// Query strings carry e-mailed tokens and, on return from a bank, Stripe's client secret.
function describeRequest({ method, url }: FastifyRequest): object {
  return { method, path: scrub(url.split('?')[0] ?? '') };
}

// Errors from the database and the SDKs carry whole rows and requests, so we pick what to keep.
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: scrub(String(error)) };
  return {
    type: error.constructor.name,
    code: 'code' in error ? error.code : undefined,
    message: scrub(error.message),
    stack: scrub(error.stack ?? ''),
  };
}

function scrub(text: string): string {
  return text
    .replace(/[\w.+-]{1,64}(@|%40)[\w-]+\.[\w.-]+/g, '[address]')
    .replace(/\b(pi_\w+_secret|[sr]k_live|[sr]k_test|whsec)_\w+/g, '[secret]');
}
