/** One word of a search, with the other ways in which a listing may have it. */
export interface SearchWord {
  typed: string;
  /** The word, and its singular or plural. Each may be part of a longer word. */
  spellings: string[];
  /** False for sizes and signs such as `100%`, which are only found as typed. */
  isPlain: boolean;
  synonyms: string[];
  /** Patterns for what one slip of a finger would make it. None for a short word or a code. */
  slips: string[];
}

const MAX_WORDS = 10;
const fillers = new Set(['a', 'an', 'the', 'and', '&', 'of', 'for', 'with', 'in']);

const synonymGroups = [
  ['sofa', 'couch', 'settee', 'loveseat', 'love seat', 'sectional'],
  ['armchair', 'accent chair', 'lounge chair', 'club chair'],
  ['ottoman', 'footstool', 'pouf', 'hassock'],
  ['dresser', 'bureau', 'chest of drawers'],
  ['nightstand', 'night stand', 'night table', 'bedside table'],
  ['wardrobe', 'armoire'],
  ['bookcase', 'bookshelf', 'bookshelves', 'etagere'],
  ['sideboard', 'buffet', 'credenza'],
  ['side table', 'end table', 'accent table'],
  ['coffee table', 'cocktail table'],
  ['tv stand', 'media console', 'entertainment center'],
  ['barstool', 'bar stool', 'counter stool'],
  ['rug', 'carpet'],
  ['pillow', 'cushion'],
  ['curtain', 'drape'],
  ['artwork', 'wall art', 'painting'],
  ['tv', 'television'],
  ['fridge', 'refrigerator'],
  ['gray', 'grey'],
];

export function searchWords(search: string): SearchWord[] {
  const all = search
    .normalize()
    .toLowerCase()
    .split(/\s+|(?<=\p{L})[-–—/,](?=\p{L})/u)
    .map((word) => word.replace(/^["“‘(]+(?=\p{L})|(?<=\p{L})["”’),.;:!?]+$/gu, ''))
    .filter(Boolean);
  const telling = all.filter((word) => !fillers.has(word));
  const words = [...new Set(telling.length > 0 ? telling : all)].slice(0, MAX_WORDS);

  return words.map((typed) => ({
    typed,
    spellings: spellingsOf(typed),
    isPlain: /^[\p{L}\d]+(['’-][\p{L}\d]+)*$/u.test(typed),
    synonyms: synonymsOf(typed, words),
    slips: /^\p{L}{4,20}$/u.test(typed) ? slipsOf(typed) : [],
  }));
}

/** Postgres's stems cover whole words. These also take "chairs" to an armchair, and "shelf" to shelves. */
function spellingsOf(word: string): string[] {
  const others = [
    word.replace(/(?<=\p{L}{2}[^s\P{L}])s$/u, ''),
    word.replace(/(?<=ch|sh|x|ss)es$/, ''),
    word.replace(/(?<=[la])ves$/, 'f').replace(/ives$/, 'ife'),
    word.replace(/(?<=\p{L}{2}[la])f$/u, 'ves').replace(/(?<=\p{L}{2})ife$/u, 'ives'),
  ];
  return [...new Set([word, ...others])];
}

/** Each word of "bedside table" gets the synonyms of the whole, when the whole was typed. */
function synonymsOf(word: string, words: string[]): string[] {
  const typed = words.flatMap(spellingsOf);
  const isMeant = (name: string) => {
    const parts = name.split(' ').filter((part) => !fillers.has(part));
    return (
      parts.every((part) => typed.includes(part)) &&
      parts.some((part) => spellingsOf(word).includes(part))
    );
  };
  return synonymGroups.filter((group) => group.some(isMeant)).flat();
}

/** Trigrams miss a slip in the middle of a short word: two letters swapped, one left out, or a wrong one. */
function slipsOf(word: string): string[] {
  return Array.from({ length: word.length - 1 }, (_, at) => {
    const [before, one, next, after] = [
      word.slice(0, at),
      word[at],
      word[at + 1],
      word.slice(at + 2),
    ];
    const swapped = `${before}${next}${one}${after}`;
    const short = `${before}${one}[a-z]${next}${after}`;
    // In four letters, one wrong letter is another word: a deck for a desk.
    return word.length > 4 ? [swapped, short, `${before}${one}[a-z]${after}`] : [swapped, short];
  }).flat();
}
