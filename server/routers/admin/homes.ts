import { addHome, listHomes } from '#server/homes/homes.ts';
import { updateHome } from '#server/hosting/change-home.ts';
import { setHomeStatus } from '#server/hosting/change-status.ts';
import { once } from '#server/platform/once.ts';
import { adminProcedure, retryable, router } from '#server/routers/trpc.ts';
import { homeEditSchema, homeStatusSchema, newHomeSchema } from '#shared/schemas/home.ts';

export const homesRouter = router({
  list: adminProcedure.query(({ ctx }) => listHomes(ctx.db, ctx.staff)),
  create: adminProcedure
    .input(newHomeSchema)
    .concat(retryable)
    .mutation(({ ctx, input }) => once(ctx, (tx) => addHome(tx, input.town))),
  update: adminProcedure
    .input(homeEditSchema)
    .mutation(({ ctx, input }) => updateHome(ctx.db, ctx.staff, input)),
  setStatus: adminProcedure
    .input(homeStatusSchema)
    .mutation(({ ctx, input }) => setHomeStatus(ctx, ctx.staff, input)),
});
