import type { Db } from '#server/platform/db/connect.ts';
import { type Page, readPage } from '#server/platform/db/paging.ts';
import { mailKinds } from '#server/platform/outbox.ts';
import { handlingOf } from './job-kinds.ts';

interface FailedJob {
  id: string;
  description: string;
  cause: string | null;
  gaveUpAt: Date | null;
  canDismiss: boolean;
}

export async function listFailedJobs(db: Db, cursor?: number | null): Promise<Page<FailedJob>> {
  const failed = db
    .selectFrom('jobs')
    .selectAll()
    .where('gaveUpAt', 'is not', null)
    .orderBy('position', 'desc');
  const page = await readPage(failed, cursor);
  const rows = page.rows.map(async ({ id, kind, payload, lastError, gaveUpAt }) => ({
    id,
    description: await handlingOf(kind).describe(payload, db),
    cause: lastError,
    gaveUpAt,
    canDismiss: mailKinds.includes(kind),
  }));
  return { ...page, rows: await Promise.all(rows) };
}
