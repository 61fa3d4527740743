import { bls12_381 } from "@noble/curves/bls12-381.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { hexToBytes } from "@noble/hashes/utils.js";
import { type Chain, flawInRound, quicknet } from "./chain.ts";
import type { Flaw } from "./checker.ts";
import type { Roll } from "./ledger.ts";

const domain = "BLS_SIG_BLS12381G1_XMD:SHA-256_SSWU_RO_NUL_";

/** The point on the curve that a round's signature signs. */
export function messageOfRound(round: number): ReturnType<typeof bls12_381.shortSignatures.hash> {
  const bytes = new Uint8Array(8);
  new DataView(bytes.buffer).setBigUint64(0, BigInt(round));
  return bls12_381.shortSignatures.hash(sha256(bytes), domain);
}

/** It takes about 90 ms, so the bot runs it on another thread. */
export function signs(signature: string, round: number, chain: Chain = quicknet): boolean {
  // Only one spelling is allowed: the text goes into the dice, so a choice of spellings would be a choice of dice.
  if (!/^[0-9a-f]{96}$/.test(signature)) return false;
  try {
    const point = bls12_381.shortSignatures.Signature.fromHex(signature);
    if (bls12_381.shortSignatures.Signature.toHex(point) !== signature) return false;
    return bls12_381.shortSignatures.verify(point, messageOfRound(round), hexToBytes(chain.publicKey));
  } catch {
    return false;
  }
}

/** Undefined for a roll that holds, and for one made without the beacon. */
export function flawInBeacon(roll: Roll, chain: Chain = quicknet): Flaw | undefined {
  return flawInRound(roll, roll.round !== null && signs(roll.beacon, roll.round, chain), chain);
}
