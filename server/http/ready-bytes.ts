import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import type { FastifyReply } from 'fastify';

/** An answer that is compressed once and sent many times. */
export interface ReadyBytes {
  status: number;
  type: string;
  etag: string;
  bodies: { br: Buffer; gzip: Buffer; identity: Buffer };
}

// The default of 11 is for builds: it takes fifty times as long to save a tenth.
const QUICK_BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } };

export async function readyBytes(status: number, type: string, text: string): Promise<ReadyBytes> {
  const identity = Buffer.from(text);
  const [br, zipped] = await Promise.all([
    promisify(brotliCompress)(identity, QUICK_BROTLI),
    promisify(gzip)(identity),
  ]);
  const etag = `W/"${createHash('sha1').update(identity).digest('base64url')}"`;
  return { status, type, etag, bodies: { br, gzip: zipped, identity } };
}

/** A browser may keep the answer, but asks each time whether it still holds. */
export function sendReadyBytes(
  reply: FastifyReply,
  { status, type, etag, bodies }: ReadyBytes,
): FastifyReply {
  const { 'accept-encoding': accepted = '', 'if-none-match': known } = reply.request.headers;
  reply.headers({ etag, 'cache-control': 'no-cache', vary: 'accept-encoding' });
  if (status === 200 && known === etag) return reply.code(304).send();

  const encoding = (['br', 'gzip'] as const).find((name) => accepted.includes(name));
  if (encoding) reply.header('content-encoding', encoding);
  return reply
    .code(status)
    .type(type)
    .send(bodies[encoding ?? 'identity']);
}
