import { z } from 'zod';
import { cents, id, optionalText } from './fields.ts';

export const MAX_OFFER_NOTE = 500;

const message = optionalText('The note', MAX_OFFER_NOTE);

/** The price's range depends on the item: see `offerProblem`. */
export const makeOfferSchema = z.object({ productId: id, priceCents: cents, message });

export const answerOfferSchema = z.object({ offerId: id, message });

/** The price's range depends on the item: see `counterProblem`. */
export const counterOfferSchema = answerOfferSchema.extend({ priceCents: cents });

export type OfferInput = z.output<typeof makeOfferSchema>;
export type OfferAnswer = z.output<typeof answerOfferSchema>;
