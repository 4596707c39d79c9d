import { listFailedJobs } from '#server/jobs/failed-jobs.ts';
import { dismissFailedMail, retryFailedJobs } from '#server/platform/outbox.ts';
import { adminProcedure, router } from '#server/routers/trpc.ts';
import { byId, paged } from '#shared/schemas/fields.ts';

export const jobsRouter = router({
  failed: adminProcedure
    .input(paged)
    .query(({ ctx, input }) => listFailedJobs(ctx.db, input.cursor)),
  retry: adminProcedure
    .input(byId.partial())
    .mutation(({ ctx, input }) => retryFailedJobs(ctx.db, input.id)),
  dismiss: adminProcedure
    .input(byId)
    .mutation(({ ctx, input }) => dismissFailedMail(ctx.db, input.id)),
});
