type Chance = {
  between(low: number, high: number): number;
  pick<T>(choices: readonly [T, ...T[]]): T;
};

/** Seeded, so a piece has the same grain, books and leaves in every picture of it. */
export function chance(seed: number): Chance {
  let state = Math.round(Math.abs(seed) * 7919) + 104_729;
  const next = (): number => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
  return {
    between: (low, high) => low + (high - low) * next(),
    pick: (choices) => choices[Math.floor(next() * choices.length)] ?? choices[0],
  };
}
