import { z } from 'zod';
import { readLocation, saveLocation } from '#server/hosting/change-address.ts';
import { deleteWindow, listWindows, saveWindow } from '#server/hosting/schedule-windows.ts';
import { listPickups } from '#server/orders/seller-orders.ts';
import { adminProcedure, inTransaction, router } from '#server/routers/trpc.ts';
import { byId, cursor, id } from '#shared/schemas/fields.ts';
import { pickupLocationSchema, pickupWindowSchema } from '#shared/schemas/pickup.ts';

export const pickupRouter = router({
  location: adminProcedure.query(({ ctx }) => readLocation(ctx.db)),
  saveLocation: adminProcedure
    .input(pickupLocationSchema)
    .mutation(({ ctx, input }) => inTransaction(ctx, (tx) => saveLocation(tx, input))),

  windows: adminProcedure.query(({ ctx }) => listWindows(ctx.db)),
  saveWindow: adminProcedure
    .input(pickupWindowSchema)
    .mutation(({ ctx, input }) => inTransaction(ctx, (tx) => saveWindow(tx, input))),
  deleteWindow: adminProcedure
    .input(byId)
    .mutation(({ ctx, input }) => inTransaction(ctx, (tx) => deleteWindow(tx, input.id))),

  day: adminProcedure
    .input(z.object({ windowId: id, cursor }))
    .query(({ ctx, input }) => listPickups(ctx.db, input.windowId, input.cursor)),
});
