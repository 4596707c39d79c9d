import type { Tx } from '#server/platform/db/connect.ts';
import { queueJobs } from '#server/platform/outbox.ts';
import type { Mail } from './letter.ts';

/** The e-mail leaves if, and only if, the change that it tells of commits. */
export function queueMail(tx: Tx, ...mail: Mail[]): Promise<void> {
  return queueJobs(
    tx,
    'sendMail',
    mail.map((payload) => ({ payload })),
  );
}
