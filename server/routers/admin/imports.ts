import { importItems, listMatchable } from '#server/listing/import-items.ts';
import { once } from '#server/platform/once.ts';
import { adminProcedure, retryable, router } from '#server/routers/trpc.ts';
import { importSchema } from '#shared/schemas/import.ts';

export const importsRouter = router({
  listed: adminProcedure.query(({ ctx }) => listMatchable(ctx.db)),
  confirm: adminProcedure
    .input(importSchema)
    .concat(retryable)
    .mutation(({ ctx, input }) => once(ctx, (tx) => importItems(tx, input))),
});
