import {
  contentDigestOf,
  hashAfter,
  isOpen,
  LedgerDice,
  labelDigestOf,
  pledgeOf,
  type Roll,
  type SealedRoll,
  sealOf,
} from "./ledger.ts";

export interface Flaw {
  /** The first roll that fails. */
  number: number;
  /** Completes "Roll 7 fails: …". */
  reason: string;
}

/** Checks one roll against the one before it, which is undefined at the head of a ledger. */
export function flawIn(roll: SealedRoll | Roll, previous: SealedRoll | undefined): Flaw | undefined {
  const number = (previous?.number ?? 0) + 1;
  const reason =
    roll.number === number
      ? reasonAgainst(roll, previous)
      : `it is missing or out of order, and roll ${roll.number} stands in its place`;
  return reason === undefined ? undefined : { number, reason };
}

/** Checks rolls that should follow one another, and names the first that does not hold. */
export function firstFlaw(rolls: Iterable<SealedRoll | Roll>, after?: SealedRoll): Flaw | undefined {
  let previous = after;
  for (const roll of rolls) {
    const flaw = flawIn(roll, previous);
    if (flaw) return flaw;
    previous = roll;
  }
  return undefined;
}

function reasonAgainst(roll: SealedRoll | Roll, previous: SealedRoll | undefined): string | undefined {
  if (previous && roll.channel !== previous.channel) return "it belongs to another channel";
  if (!isOpen(roll) && !roll.seal) return "it has neither a key nor a seal";
  const content = isOpen(roll) ? contentDigestOf(roll) : "";
  const reason = isOpen(roll) ? reasonAgainstContent(roll, previous, content) : undefined;
  if (reason) return reason;
  const linked = hashAfter(previous?.hash ?? "", roll, content) === roll.hash;
  return linked ? undefined : "its running hash does not follow from its contents and the rolls before it";
}

function reasonAgainstContent(roll: Roll, previous: SealedRoll | undefined, content: string): string | undefined {
  if (previous && pledgeOf(roll.key) !== previous.nextPledge) return "its key is not the one that was pledged";
  const again = new LedgerDice(roll);
  const wrong = roll.dice.findIndex(({ sides, face }) => !isRollable(sides) || again.roll(sides) !== face);
  if (wrong >= 0) return `die ${wrong + 1} is not what its key rolls`;
  if (roll.label !== null && labelDigestOf(roll.labelSalt ?? "", roll.label) !== roll.labelDigest) {
    return "its label has been changed";
  }
  if (roll.seal && sealOf(roll.sealSalt, content) !== roll.seal) return "it is not the roll that was sealed";
  return undefined;
}

function isRollable(sides: number): boolean {
  return Number.isInteger(sides) && sides >= 1 && sides <= 2 ** 32;
}
