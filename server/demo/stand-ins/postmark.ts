import { randomUUID } from 'node:crypto';
import type { FastifyPluginAsync } from 'fastify';
import { z } from 'zod';
import { type Faults, hangUp } from './faults.ts';
import { standInKeys } from './keys.ts';
import type { Store } from './store.ts';

export interface Mail {
  id: number;
  from: string;
  to: string;
  replyTo: string | null;
  subject: string;
  text: string;
  html: string;
  headers: Record<string, string>;
  attachments: { name: string; contentType: string; base64: string }[];
  sentAt: string;
}

const megabyte = 1024 * 1024;
const validateOnlyToken = 'POSTMARK_API_TEST';

const address = z.string().regex(z.regexes.html5Email, 'is not a valid address');
const addressList = (most: number) =>
  z
    .string()
    .refine((list) => z.array(address).min(1).max(most).safeParse(addressesIn(list)).success, {
      error: `must hold 1 to ${most} valid addresses`,
    });
const body = z.string().max(5 * megabyte);

const messageSchema = z
  .object({
    From: addressList(1),
    To: addressList(50),
    ReplyTo: addressList(50).nullish(),
    Subject: z.string().max(2000).default(''),
    TextBody: body.default(''),
    HtmlBody: body.default(''),
    MessageStream: z.enum(['outbound', 'broadcast']).optional(),
    Headers: z.array(z.object({ Name: z.string(), Value: z.string() })).default([]),
    Attachments: z
      .array(z.object({ Name: z.string().min(1), Content: z.base64(), ContentType: z.string() }))
      .default([]),
  })
  .refine((message) => message.TextBody || message.HtmlBody, 'Provide TextBody or HtmlBody');

/** Postmark's `POST /email`. It has no idempotency, so a retry after a lost answer sends twice. */
export function postmarkApi(store: Store, faults: Faults): FastifyPluginAsync {
  return async (app) => {
    app.post('/email', { bodyLimit: 10 * megabyte }, async (request, reply) => {
      const refuse = (status: number, ErrorCode: number, Message: string) =>
        reply.code(status).send({ ErrorCode, Message });

      const token = request.headers['x-postmark-server-token'];
      if (token !== standInKeys.postmarkServerToken && token !== validateOnlyToken) {
        return refuse(401, 10, 'Request does not contain a valid Server token.');
      }
      const fault = await faults.drawForCall('sendEmail');
      if (fault === 'timeout') return hangUp(reply, fault);
      if (fault === 'rateLimit' || fault === 'lateRateLimit')
        return refuse(429, 429, 'Rate limit exceeded.');
      if (fault === 'serverError') return refuse(500, 500, 'Internal server error.');

      const { data: message, error } = messageSchema.safeParse(request.body);
      if (error) return refuse(422, 300, `Invalid email request. ${z.prettifyError(error)}`);
      const inactive = addressesIn(message.To).find((to) => faults.isInactive(to));
      if (inactive) return refuse(422, 406, `Found inactive addresses: ${inactive}.`);

      const SubmittedAt = new Date().toISOString();
      if (token !== validateOnlyToken) await deliver(store, message, SubmittedAt);
      if (fault === 'lostAnswer') return hangUp(reply, fault);
      if (fault === 'errorAfterWork') return refuse(500, 500, 'Internal server error.');
      return { To: message.To, SubmittedAt, MessageID: randomUUID(), ErrorCode: 0, Message: 'OK' };
    });
  };
}

/** The latest mail, to one address or to anyone, newest first. */
export async function readMailbox(store: Store, to?: string, limit = 500): Promise<Mail[]> {
  let query = store.selectFrom('mail').select(['id', 'body']).orderBy('id', 'desc');
  if (to) query = query.where('recipients', '@>', (eb) => eb.val([to.toLowerCase()]));
  const rows = await query.limit(limit).execute();
  return rows.map((row) => ({ id: row.id, ...row.body }));
}

async function deliver(store: Store, message: z.infer<typeof messageSchema>, sentAt: string) {
  const mail: Omit<Mail, 'id'> = {
    from: message.From,
    to: message.To,
    replyTo: message.ReplyTo ?? null,
    subject: message.Subject,
    text: message.TextBody,
    html: message.HtmlBody,
    headers: Object.fromEntries(message.Headers.map(({ Name, Value }) => [Name, Value])),
    attachments: message.Attachments.map((file) => ({
      name: file.Name,
      contentType: file.ContentType,
      base64: file.Content,
    })),
    sentAt,
  };
  await store
    .insertInto('mail')
    .values({ recipients: addressesIn(message.To), body: JSON.stringify(mail) })
    .execute();
}

/** `"Shop, Inc" <A@example.com>, b@example.com` gives both bare addresses, in lower case. */
function addressesIn(list: string): string[] {
  return list
    .replaceAll(/"[^"]*"/g, '')
    .split(',')
    .map((entry) => (/<([^<>]*)>/.exec(entry)?.[1] ?? entry).trim().toLowerCase());
}
