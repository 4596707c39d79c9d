import type { Db } from '#server/platform/db/connect.ts';
import { type Page, readPage } from '#server/platform/db/paging.ts';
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
