import { findOrderByCode, listOrders, readSellerOrder } from '#server/orders/seller-orders.ts';
import { adminProcedure, inTransaction, router } from '#server/routers/trpc.ts';
import { endHold } from '#server/selling/end-order.ts';
import { handOverByCode, setOrderStatus } from '#server/selling/pickup/fulfil-order.ts';
import { markNoShow, rebookOrder } from '#server/selling/pickup/rebook-order.ts';
import { refundOrder } from '#server/selling/refunds/refund-order.ts';
import {
  orderSchema,
  orderSearchSchema,
  orderStatusSchema,
  orderWindowSchema,
  pickupCodeSchema,
  refundSchema,
} from '#shared/schemas/order.ts';

export const ordersRouter = router({
  list: adminProcedure
    .input(orderSearchSchema.prefault({}))
    .query(({ ctx, input }) => listOrders(ctx.db, input)),
  get: adminProcedure
    .input(orderSchema)
    .query(({ ctx, input }) => readSellerOrder(ctx.db, input.orderId)),
  findByCode: adminProcedure
    .input(pickupCodeSchema)
    .query(({ ctx, input }) => findOrderByCode(ctx.db, input.code)),

  endHold: adminProcedure
    .input(orderSchema)
    .mutation(({ ctx, input }) => endHold(ctx, input.orderId)),

  setStatus: adminProcedure
    .input(orderStatusSchema)
    .mutation(({ ctx, input }) =>
      inTransaction(ctx, (tx) => setOrderStatus(tx, ctx.viewer.id, input)),
    ),

  handOver: adminProcedure
    .input(pickupCodeSchema)
    .mutation(({ ctx, input }) =>
      inTransaction(ctx, (tx) => handOverByCode(tx, ctx.viewer.id, input.code)),
    ),

  markNoShow: adminProcedure
    .input(orderSchema)
    .mutation(({ ctx, input }) =>
      inTransaction(ctx, (tx) => markNoShow(tx, ctx.viewer.id, input.orderId)),
    ),

  rebook: adminProcedure
    .input(orderWindowSchema)
    .mutation(({ ctx, input }) =>
      inTransaction(ctx, (tx) => rebookOrder(tx, { id: ctx.viewer.id, side: 'seller' }, input)),
    ),

  refund: adminProcedure
    .input(refundSchema)
    .mutation(({ ctx, input }) => refundOrder(ctx, ctx.viewer.id, input)),
});
