import { readSettings } from '#server/homes/settings.ts';
import { updateSettings } from '#server/hosting/change-settings.ts';
import { adminProcedure, router } from '#server/routers/trpc.ts';
import { settingsSchema } from '#shared/schemas/settings.ts';

export const settingsRouter = router({
  get: adminProcedure.query(({ ctx }) => readSettings(ctx.db)),
  update: adminProcedure
    .input(settingsSchema)
    .mutation(({ ctx, input }) => updateSettings(ctx.db, input)),
});
