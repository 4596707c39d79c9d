import { fromNow, now } from './clock.ts';
import type { Db } from './db/connect.ts';
import type { JobKind } from './db/types.ts';
import type { Mail } from './mail/letter.ts';

export interface JobPayloads {
  sendMail: Mail;
  endHold: { orderId: string };
  checkWithStripe: { orderId: string };
  sendRefund: { refundId: string };
}

interface NewJob<Kind extends JobKind> {
  payload: JobPayloads[Kind];
  /** While a job with this key waits, another is not added. */
  uniqueKey?: string;
  delayMs?: number;
}

/** A statement takes only so many parameters. */
const ROWS_AT_ONCE = 1000;

/** Inside a transaction, the jobs exist only if it commits. */
export async function queueJobs<Kind extends JobKind>(
  db: Db,
  kind: Kind,
  jobs: NewJob<Kind>[],
): Promise<void> {
  const rows = jobs.map(({ payload, uniqueKey, delayMs = 0 }) => ({
    kind,
    payload: JSON.stringify(payload),
    uniqueKey: uniqueKey ? `${kind}:${uniqueKey}` : null,
    runAt: fromNow(delayMs),
    createdAt: now(),
  }));
  for (let start = 0; start < rows.length; start += ROWS_AT_ONCE) {
    await db
      .insertInto('jobs')
      .values(rows.slice(start, start + ROWS_AT_ONCE))
      .onConflict((row) => row.column('uniqueKey').doNothing())
      .execute();
  }
}
