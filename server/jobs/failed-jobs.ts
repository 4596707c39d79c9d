import { now } from '#server/platform/clock.ts';
import type { Db } from '#server/platform/db/connect.ts';
import { type Page, readPage } from '#server/platform/db/paging.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { handlingOf } from './job-kinds.ts';

interface FailedJob {
  id: string;
  description: string;
  cause: string | null;
  gaveUpAt: Date | null;
  /** Only e-mail may be given up for good. The other jobs move money or free an item. */
  canDismiss: boolean;
}

export async function listFailedJobs(db: Db, cursor?: number | null): Promise<Page<FailedJob>> {
  const failed = db
    .selectFrom('jobs')
    .selectAll()
    .where('gaveUpAt', 'is not', null)
    .orderBy('position', 'desc');
  const page = await readPage(failed, cursor);
  const rows = page.rows.map(({ id, kind, payload, lastError, gaveUpAt }) => ({
    id,
    description: handlingOf(kind).describe(payload),
    cause: lastError,
    gaveUpAt,
    canDismiss: kind === 'sendMail',
  }));
  return { ...page, rows };
}

/** One job, or with no id every job that gave up. */
export async function retryFailedJobs(db: Db, id?: string): Promise<void> {
  const retry = db
    .updateTable('jobs')
    .set({ gaveUpAt: null, attempts: 0, runAt: now() })
    .where('gaveUpAt', 'is not', null);
  const { numUpdatedRows } = await (id ? retry.where('id', '=', id) : retry).executeTakeFirst();
  if (numUpdatedRows === 0n)
    throw new Refusal('CONFLICT', 'This has already been retried or dismissed.');
}

export async function dismissFailedMail(db: Db, id: string): Promise<void> {
  const { numDeletedRows } = await db
    .deleteFrom('jobs')
    .where('id', '=', id)
    .where('kind', '=', 'sendMail')
    .where('gaveUpAt', 'is not', null)
    .executeTakeFirst();
  if (numDeletedRows === 0n)
    throw new Refusal('CONFLICT', 'Only an e-mail that gave up can be dismissed.');
}
