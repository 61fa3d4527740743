// Ledger format v1, as docs/dice.md gives it. Rolls already made depend on every byte of these texts.
import { type Dice, type Die, type Draw, shownBy, sidesOf, unbiasedFace } from "./dice.ts";
import { digestOfHex, digestOfText, hmac } from "./hashes.ts";

/** All that the dice of a roll depend on. */
export interface Seed {
  number: number;
  channel: string;
  interaction: string;
  /** Empty, or a drand signature in hex. */
  beacon: string;
  key: string;
}

/** What anyone may know of a secret roll before it is opened. */
export interface SealedRoll {
  number: number;
  channel: string;
  /** Empty for a roll that was never secret. */
  seal: string;
  nextPledge: string;
  hash: string;
}

export interface Roll extends Seed, SealedRoll {
  dice: Draw[];
  /** The command's name, which no user can reword. */
  purpose: string;
  /** The command as it was given. It and its salt can be erased, and the digest still holds the chain together. */
  label: string | null;
  labelSalt: string | null;
  labelDigest: string;
  sealSalt: string;
  /** The drand round that `beacon` signs. */
  round: number | null;
}

export function isOpen(roll: SealedRoll | Roll): roll is Roll {
  return "key" in roll;
}

export function sealedPart({ number, channel, seal, nextPledge, hash }: SealedRoll): SealedRoll {
  return { number, channel, seal, nextPledge, hash };
}

export class LedgerDice implements Dice {
  readonly drawn: Draw[] = [];
  private block: DataView = new DataView(new ArrayBuffer(0));
  private blocks = 0;
  private offset = 0;

  constructor(readonly seed: Seed) {}

  roll(die: Die): number {
    const sides = sidesOf(die);
    const face = unbiasedFace(this.nextWord, sides);
    this.drawn.push({ sides, face });
    return shownBy(die, face);
  }

  private readonly nextWord = (): number => {
    if (this.offset === this.block.byteLength) {
      const { key, channel, number, interaction, beacon } = this.seed;
      const bytes = hmac(key, `v1|${channel}|${number}|${interaction}|${beacon}|${this.blocks++}`);
      this.block = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
      this.offset = 0;
    }
    this.offset += 4;
    return this.block.getUint32(this.offset - 4);
  };
}

export function pledgeOf(key: string): string {
  return digestOfHex(key);
}

export function labelDigestOf(salt: string, label: string): string {
  return digestOfText(`v1|label|${salt}|${label}`);
}

export function diceText(dice: readonly Draw[]): string {
  return dice.map(({ sides, face }) => `${sides}:${face}`).join(",");
}

export function diceFromText(text: string): Draw[] {
  if (text === "") return [];
  return text.split(",").map((die) => {
    const colon = die.indexOf(":");
    return { sides: Number(die.slice(0, colon)), face: Number(die.slice(colon + 1)) };
  });
}

type Content = Seed & Pick<Roll, "dice" | "purpose" | "labelDigest">;

export function contentDigestOf(roll: Content): string {
  const { channel, number, interaction, beacon, key, purpose, labelDigest } = roll;
  return digestOfText(
    `v1|roll|${channel}|${number}|${interaction}|${beacon}|${key}|${purpose}|${labelDigest}|${diceText(roll.dice)}`,
  );
}

export function sealOf(salt: string, contentDigest: string): string {
  return digestOfText(`v1|seal|${salt}|${contentDigest}`);
}

/** The running hash. `previous` is empty for a channel's first roll, and `content` is unused for a secret one. */
export function hashAfter(previous: string, roll: Omit<SealedRoll, "hash">, content: string): string {
  const body = roll.seal ? `sealed|${roll.seal}` : `open|${content}`;
  return digestOfText(`v1|hash|${previous}|${roll.channel}|${roll.number}|${roll.nextPledge}|${body}`);
}

export interface Entering {
  purpose: string;
  label: string;
  labelSalt: string;
  /** Empty unless the roll is secret. */
  sealSalt: string;
  nextKey: string;
  previousHash: string;
  round: number | null;
}

export function enter(dice: LedgerDice, entering: Entering): Roll {
  const { purpose, label, labelSalt, sealSalt, round, nextKey, previousHash } = entering;
  const { channel, number, interaction, beacon, key } = dice.seed;
  const roll = {
    channel,
    number,
    interaction,
    beacon,
    key,
    purpose,
    label,
    labelSalt,
    sealSalt,
    round,
    dice: dice.drawn,
    labelDigest: labelDigestOf(labelSalt, label),
    seal: "",
    nextPledge: pledgeOf(nextKey),
    hash: "",
  };
  const digest = contentDigestOf(roll);
  roll.seal = sealSalt && sealOf(sealSalt, digest);
  roll.hash = hashAfter(previousHash, roll, digest);
  return roll;
}
