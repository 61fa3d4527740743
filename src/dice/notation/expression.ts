import type { Die } from "../dice.ts";

export const limits = { characters: 200, dice: 1000, sides: 1000, draws: 4000 } as const;

export interface Target {
  sign: ">=" | ">" | "<=" | "<" | "=";
  value: number;
}

export interface Pool {
  kind: "pool";
  /** As typed, less any target that counts it. */
  text: string;
  count: number;
  /** "d66" is two d6, read as tens and units. */
  die: Die | "d66";
  reroll?: Target & { once: boolean };
  explodes?: boolean;
  keep?: { highest: boolean; count: number };
  counts?: Target;
}

export type Expression =
  | Pool
  | { kind: "number"; value: number }
  | { kind: "+" | "-" | "*"; left: Expression; right: Expression }
  | { kind: "negative"; inner: Expression }
  | { kind: "brackets"; inner: Expression; test?: Target };

export interface Notation {
  expression: Expression;
  /** The dice part, as typed. */
  text: string;
  label: string;
}

export function passes(value: number, { sign, value: target }: Target): boolean {
  switch (sign) {
    case ">=":
      return value >= target;
    case ">":
      return value > target;
    case "<=":
      return value <= target;
    case "<":
      return value < target;
    case "=":
      return value === target;
  }
}

/** "4+", "2 or less", "6". */
export function reading({ sign, value }: Target): string {
  if (sign === "=") return String(value);
  if (sign === ">=" || sign === ">") return `${sign === ">" ? value + 1 : value}+`;
  return `${sign === "<" ? value - 1 : value} or less`;
}

export function facesOf(die: Pool["die"]): readonly number[] {
  if (die === "d66") return Array.from({ length: 36 }, (_, index) => 10 * Math.floor(index / 6) + (index % 6) + 11);
  return typeof die === "number" ? Array.from({ length: die }, (_, index) => index + 1) : die;
}

export function spanOf(die: Pool["die"]): [lowest: number, highest: number] {
  if (die === "d66") return [11, 66];
  return typeof die === "number" ? [1, die] : [Math.min(...die), Math.max(...die)];
}
