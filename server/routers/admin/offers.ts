import { listOffers } from '#server/offers/list-offers.ts';
import { adminProcedure, inTransaction, router } from '#server/routers/trpc.ts';
import { clearingHolds } from '#server/selling/holds.ts';
import {
  acceptOffer,
  counterOffer,
  rejectOffer,
} from '#server/selling/negotiation/answer-offer.ts';
import { closeOffer } from '#server/selling/negotiation/close-offer.ts';
import {
  answerOfferSchema,
  closeOfferSchema,
  counterOfferSchema,
  offerCursorsSchema,
} from '#shared/schemas/offer.ts';

export const offersRouter = router({
  list: adminProcedure
    .input(offerCursorsSchema.default({}))
    .query(({ ctx, input }) => listOffers(ctx.db, input)),
  accept: adminProcedure
    .input(answerOfferSchema)
    .mutation(({ ctx, input }) => clearingHolds(ctx, (tx) => acceptOffer(tx, input))),
  reject: adminProcedure
    .input(answerOfferSchema)
    .mutation(({ ctx, input }) => inTransaction(ctx, (tx) => rejectOffer(tx, input))),
  counter: adminProcedure
    .input(counterOfferSchema)
    .mutation(({ ctx, input }) => inTransaction(ctx, (tx) => counterOffer(tx, input))),
  cancel: adminProcedure
    .input(closeOfferSchema)
    .mutation(({ ctx, input }) => closeOffer(ctx, input)),
});
