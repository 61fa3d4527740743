import { type Dice, shownBy, sidesOf, unbiasedFace } from "./dice.ts";

/** Repeatable dice for tests, simulations and sampled odds. They are never used for a game's own rolls. */
export function seeded(seed: number): Dice {
  let counter = mixed(seed);
  const nextWord = (): number => {
    counter = (counter + 0x9e3779b9) | 0;
    return mixed(counter);
  };
  return { roll: (die) => shownBy(die, unbiasedFace(nextWord, sidesOf(die))) };
}

// The multipliers are those of MurmurHash3's finaliser.
function mixed(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}
