import { listOwnOffers } from '#server/offers/list-offers.ts';
import { clearingHolds } from '#server/selling/holds.ts';
import { acceptCounter, rejectCounter } from '#server/selling/negotiation/answer-offer.ts';
import { closeOffer } from '#server/selling/negotiation/close-offer.ts';
import { makeOffer } from '#server/selling/negotiation/make-offer.ts';
import {
  answerOfferSchema,
  closeOfferSchema,
  makeOfferSchema,
  offerSchema,
} from '#shared/schemas/offer.ts';
import { buyerProcedure, inTransaction, limitedProcedure, router } from './trpc.ts';

export const offersRouter = router({
  mine: buyerProcedure.query(({ ctx }) => listOwnOffers(ctx.db, ctx.viewer.id)),

  make: limitedProcedure('offer')
    .input(makeOfferSchema)
    .mutation(({ ctx, input }) => makeOffer(ctx, ctx.viewer.id, input)),

  acceptCounter: buyerProcedure
    .input(offerSchema)
    .mutation(({ ctx, input }) =>
      clearingHolds(ctx, (tx) => acceptCounter(tx, ctx.viewer.id, input.offerId)),
    ),

  rejectCounter: buyerProcedure
    .input(answerOfferSchema)
    .mutation(({ ctx, input }) =>
      inTransaction(ctx, (tx) => rejectCounter(tx, ctx.viewer.id, input)),
    ),

  withdraw: buyerProcedure
    .input(closeOfferSchema)
    .mutation(({ ctx, input }) => closeOffer(ctx, input, ctx.viewer.id)),
});
