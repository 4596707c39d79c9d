import type { Selectable } from 'kysely';
import { fromNow, now } from '#server/platform/clock.ts';
import type { Db } from '#server/platform/db/connect.ts';
import type { JobKind, Jobs } from '#server/platform/db/types.ts';
import { ProviderError } from '#server/platform/provider-error.ts';
import type { Services } from '#server/platform/services.ts';
import { DAY, SECOND } from '#shared/duration.ts';
import { handlingOf } from './job-kinds.ts';

type Job = Selectable<Jobs>;

/** How long a job stays with the process that took it. After a crash, another takes over then. */
const LEASE = 20 * SECOND;

export async function dueKinds(db: Db): Promise<JobKind[]> {
  const due = await dueJobs(db).select('kind').distinct().execute();
  return due.map(({ kind }) => kind);
}

export function takeJobs(db: Db, kind: JobKind, limit: number): Promise<Job[]> {
  const oldest = dueJobs(db)
    .select('id')
    .where('kind', '=', kind)
    .orderBy('runAt')
    .orderBy('position')
    .limit(limit);
  return db
    .with(
      (cte) => cte('taken').materialized(),
      () => oldest.forUpdate().skipLocked(),
    )
    .updateTable('jobs')
    .from('taken')
    .whereRef('jobs.id', '=', 'taken.id')
    .set((job) => ({ runAt: fromNow(LEASE), attempts: job('attempts', '+', 1) }))
    .returningAll('jobs')
    .execute();
}

export async function runJob(services: Services, job: Job): Promise<void> {
  try {
    await handlingOf(job.kind).run(services, job.payload);
  } catch (error) {
    return recordFailure(services, job, error);
  }
  await services.db.deleteFrom('jobs').where('id', '=', job.id).execute();
}

async function recordFailure({ db, log }: Services, job: Job, error: unknown): Promise<void> {
  const fromProvider = error instanceof ProviderError;
  const isHopeless = job.attempts >= 10 && job.createdAt < fromNow(-DAY);
  const givesUp = isHopeless || (fromProvider && error.isPermanent);
  const wait = Math.min(2 ** (job.attempts - 1) * SECOND, handlingOf(job.kind).longestWaitMs);

  log[givesUp ? 'error' : 'warn'](
    { err: error, job: job.kind, attempts: job.attempts },
    givesUp ? 'A job gave up' : 'A job failed and will be retried',
  );
  await db
    .updateTable('jobs')
    .set({
      runAt: fromNow(wait),
      lastError: fromProvider
        ? error.message
        : 'An unexpected error. The server log has the details.',
      ...(givesUp && { gaveUpAt: now() }),
    })
    .where('id', '=', job.id)
    .execute();
}

function dueJobs(db: Db) {
  return db.selectFrom('jobs').where('gaveUpAt', 'is', null).where('runAt', '<=', now());
}
