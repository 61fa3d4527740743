import type { Flaw } from "./checker.ts";
import type { Roll } from "./ledger.ts";
import { timeOfSnowflake } from "./snowflake.ts";

/** A drand beacon chain. Its times are in seconds. */
export interface Chain {
  hash: string;
  publicKey: string;
  genesis: number;
  period: number;
}

export const quicknet: Chain = {
  hash: "52db9ba70e0cc0f6eaf7803dd07447a1f5477735fd3f661792ba94600c84e971",
  publicKey:
    "83cf0f2896adee7eb8b5f01fcad3912212c437e0073e911fb90022d3e760183c8c4b450b6a0a6c3ac6a5776a2d1064510d1fec758c921cc22b0e17e63aaf4bcb5ed66304de9cf809bd274ca73bab4af5a6e9c76a4bc09e76eae8991ef5ece45a",
  genesis: 1_692_803_367,
  period: 3,
};

const lead = 6000;

/** When a round is published, in milliseconds. */
export function timeOfRound(round: number, { genesis, period }: Chain = quicknet): number {
  return (genesis + (round - 1) * period) * 1000;
}

/** The first round at least six seconds after `time`, which is in milliseconds. */
export function roundFor(time: number, { genesis, period }: Chain = quicknet): number {
  return Math.max(1, Math.ceil((time + lead - genesis * 1000) / (period * 1000)) + 1);
}

/** `genuine` is whether the roll's beacon is the chain's signature of the roll's round. */
export function flawInRound(
  { number, beacon, round, interaction }: Roll,
  genuine: boolean,
  chain: Chain = quicknet,
): Flaw | undefined {
  if (beacon === "" && round === null) return undefined;
  if (!genuine) return { number, reason: "its beacon is not drand's signature for its round" };
  const time = timeOfSnowflake(interaction);
  const due = time === undefined || round === roundFor(time, chain);
  return due ? undefined : { number, reason: "its beacon round is not the one that its interaction's time fixes" };
}
