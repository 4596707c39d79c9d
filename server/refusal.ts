type RefusalCode =
  | 'BAD_REQUEST'
  | 'UNAUTHORIZED'
  | 'FORBIDDEN'
  | 'NOT_FOUND'
  | 'CONFLICT'
  | 'PRECONDITION_FAILED'
  | 'PAYLOAD_TOO_LARGE'
  | 'UNSUPPORTED_MEDIA_TYPE'
  | 'TOO_MANY_REQUESTS'
  | 'SERVICE_UNAVAILABLE';

/** The cases in which the client does more than show the message. */
export type RefusalReason =
  | 'emailNotConfirmed'
  | 'passwordRequired'
  | 'salesPaused'
  | 'invalidOffer'
  | 'alreadyPaid'
  | 'checkoutEnded'
  | 'priceDropped'
  | 'windowUnavailable';

/** The shop saying no. Its message is written for the person who asked, and reaches them as is. */
export class Refusal extends Error {
  constructor(
    readonly code: RefusalCode,
    message: string,
    readonly reason?: RefusalReason,
  ) {
    super(message);
  }
}

/** For `executeTakeFirstOrThrow`. Someone else's record is reported the same way as a missing one. */
export function notFound(what: string): () => Refusal {
  return () => new Refusal('NOT_FOUND', `${what} not found`);
}
