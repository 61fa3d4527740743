import { isRecord } from "./format.ts";

type Test = (value: unknown) => boolean;
type Shape = [field: string, test: Test][];

const matches =
  (pattern: RegExp): Test =>
  (value) =>
    typeof value === "string" && pattern.test(value);
const orNull =
  (test: Test): Test =>
  (value) =>
    value === null || test(value);
const ifGiven =
  (test: Test): Test =>
  (value) =>
    value === undefined || test(value);

const isText: Test = (value) => typeof value === "string";
const isSwitch: Test = (value) => typeof value === "boolean";
const isCounting: Test = (value) => Number.isSafeInteger(value) && Number(value) >= 1;
const isDigest = matches(/^[0-9a-f]{64}$/);
const isId = matches(/^.{0,100}$/);
// A bar would let text move from one hashed field into its neighbour.
const isOneField = matches(/^[^|]{1,200}$/);
const isDie: Test = (die) => isRecord(die) && isCounting(die.sides) && isCounting(die.face);

const everyRoll: Shape = Object.entries({
  number: isCounting,
  channel: isText,
  seal: matches(/^([0-9a-f]{64})?$/),
  nextPledge: isDigest,
  hash: isDigest,
  void: isSwitch,
  inGame: isSwitch,
  user: ifGiven(isId),
  side: ifGiven(orNull(isId)),
});

const contents: Shape = Object.entries({
  key: isDigest,
  interaction: isOneField,
  beacon: matches(/^([0-9a-f]{96})?$/),
  round: orNull(isCounting),
  dice: (dice: unknown) => Array.isArray(dice) && dice.every(isDie),
  purpose: isOneField,
  label: orNull(isText),
  labelSalt: orNull(matches(/^[0-9a-f]{32}$/)),
  labelDigest: isDigest,
  sealSalt: matches(/^([0-9a-f]{32})?$/),
});

/** Why this is not a roll as the ledger writes them. It completes "Roll 7 fails: …". */
export function reasonAgainstShape(roll: unknown): string | undefined {
  if (!isRecord(roll)) return "it is not a roll at all";
  const open = "key" in roll;
  const fails = ([field, test]: Shape[number]): boolean => !test(roll[field]);
  const wrong = everyRoll.find(fails) ?? (open ? contents.find(fails) : undefined);
  if (wrong) return `its “${wrong[0]}” is missing or malformed`;
  if (!open) return contents.some(([field]) => field in roll) ? "its key is missing" : undefined;
  if ((roll.beacon === "") !== (roll.round === null)) return "it has only one of a beacon round and its signature";
  return (roll.seal === "") === (roll.sealSalt === "") ? undefined : "it has only one of a seal and its salt";
}
