/** Stripe's own test numbers, with the effects that they have there. */
export const testCards = {
  good: '4242424242424242',
  declined: '4000000000000002',
  insufficientFunds: '4000000000009995',
  needsAuthentication: '4000002760003184',
  disputed: '4000000000000259',
  slowRefunds: '4000000000007726',
};
