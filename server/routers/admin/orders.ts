import { findOrderByCode, listOrders, readSellerOrder } from '#server/orders/seller-orders.ts';
import { once } from '#server/platform/once.ts';
import { adminProcedure, retryable, router } from '#server/routers/trpc.ts';
import { callOffHold } from '#server/selling/holds.ts';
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
    .query(({ ctx, input }) => listOrders(ctx.db, ctx.staff, input)),
  get: adminProcedure
    .input(orderSchema)
    .query(({ ctx, input }) => readSellerOrder(ctx.db, ctx.staff, input.orderId)),
  findByCode: adminProcedure
    .input(pickupCodeSchema)
    .query(({ ctx, input }) => findOrderByCode(ctx.db, ctx.staff, input.code)),

  endHold: adminProcedure
    .input(orderSchema)
    .mutation(({ ctx, input }) => callOffHold(ctx, ctx.staff, input.orderId)),

  setStatus: adminProcedure
    .input(orderStatusSchema)
    .concat(retryable)
    .mutation(({ ctx, input }) => once(ctx, (tx) => setOrderStatus(tx, ctx.staff, input))),

  handOver: adminProcedure
    .input(pickupCodeSchema)
    .concat(retryable)
    .mutation(({ ctx, input }) => once(ctx, (tx) => handOverByCode(tx, ctx.staff, input.code))),

  markNoShow: adminProcedure
    .input(orderSchema)
    .concat(retryable)
    .mutation(({ ctx, input }) => once(ctx, (tx) => markNoShow(tx, ctx.staff, input.orderId))),

  rebook: adminProcedure
    .input(orderWindowSchema)
    .concat(retryable)
    .mutation(({ ctx, input }) => once(ctx, (tx) => rebookOrder(tx, ctx.staff, input))),

  refund: adminProcedure
    .input(refundSchema)
    .concat(retryable)
    .mutation(({ ctx, input }) => refundOrder(ctx, ctx.staff, input)),
});
