const codes =
  'aed|ars|aud|brl|cad|chf|clp|cny|czk|dkk|eur|gbp|hkd|huf|idr|ils|inr|jpy|krw|mxn|myr|ngn|nok|nzd|php|pln|rmb|rub|sek|sgd|thb|twd|uah|vnd|zar';
const names =
  'euros?|pounds|sterling|yen|yuan|pesos?|rupees?|francs?|kr|kron(a|or|er)|canadian|australian|cents';

const word = new RegExp(`(?<![a-z])(${codes}|${names})(?![a-z])`, 'i');
const sign = /(?!\$)\p{Sc}|\b(a|au|c|ca|can|hk|mx|nt|nz|r|s)\$/iu;

/** Whether a heading, note or cell speaks of money that is not counted in US dollars. */
export function namesOtherCurrency(text: string): boolean {
  return word.test(text) || sign.test(text);
}
