import { importItems, listMatchable } from '#server/listing/import-items.ts';
import { adminProcedure, router } from '#server/routers/trpc.ts';
import { importSchema } from '#shared/schemas/import.ts';

export const importsRouter = router({
  listed: adminProcedure.query(({ ctx }) => listMatchable(ctx.db)),
  confirm: adminProcedure
    .input(importSchema)
    .mutation(({ ctx, input }) => importItems(ctx.db, input)),
});
