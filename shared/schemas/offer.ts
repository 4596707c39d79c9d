import { z } from 'zod';
import { openOfferStatuses } from '../offer.ts';
import { cents, cursor, id, optionalText } from './fields.ts';

export const MAX_OFFER_NOTE = 500;

const message = optionalText('The note', MAX_OFFER_NOTE);

/** The price's range depends on the item: see `offerProblem`. */
export const makeOfferSchema = z.object({ productId: id, priceCents: cents, message });

export const offerSchema = z.object({ offerId: id });

export const answerOfferSchema = offerSchema.extend({ message });

export const closeOfferSchema = offerSchema.extend({
  /** The status on the screen. It keeps "cancel this offer" from cancelling a deal made since. */
  seenStatus: z.enum(openOfferStatuses).optional(),
});

/** The price's range depends on the item: see `counterProblem`. */
export const counterOfferSchema = answerOfferSchema.extend({ priceCents: cents });

/** Each group of open offers is paged by itself. */
export const offerCursorsSchema = z.object({
  pending: cursor,
  accepted: cursor,
  countered: cursor,
});

export type OfferInput = z.output<typeof makeOfferSchema>;
export type OfferAnswer = z.output<typeof answerOfferSchema>;
export type OfferClosing = z.output<typeof closeOfferSchema>;
export type OfferCursors = z.output<typeof offerCursorsSchema>;
