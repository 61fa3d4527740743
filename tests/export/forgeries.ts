import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { flawInBeacon } from "../../src/dice/beacon.ts";
import { quicknet, timeOfRound } from "../../src/dice/chain.ts";
import { openClub } from "../kit/club.ts";

const { rounds } = JSON.parse(readFileSync(new URL("../cases/drand.json", import.meta.url), "utf8"));
const signatureOf = (wanted) => rounds.find(({ round }) => round === wanted).signature;

/** Gives drand's published rounds without a network. */
const relays = {
  signatures: { chain: quicknet, flawIn: async (roll) => flawInBeacon(roll) },
  signatureOf: async (round) => signatureOf(round),
};

export async function exported(club, line = "/game export") {
  const { files } = await club.run(line);
  return JSON.parse(files[0].data.toString());
}

/** Puts the checksum right, as a careful forger would. */
export function resealed({ checksum: _stale, ...members }) {
  return { ...members, checksum: createHash("sha256").update(JSON.stringify(members)).digest("hex") };
}

export function upload(file, name = "game.json") {
  return { name, data: Buffer.isBuffer(file) ? file : Buffer.from(JSON.stringify(file)) };
}

/** Six rolls beside a game: 3 is sealed, 4 was secret and is open, and 5 has a genuine drand signature. */
export async function clubWithLedger() {
  const club = openClub({ relays });
  club.now = timeOfRound(32285085) - 7000;
  await club.run("/sudan start scenario:camerons");
  await club.run("/roll dice:3d6 label:Morale");
  await club.run("/roll dice:2d10 label:Scouts");
  await club.run("/roll dice:d100 secret:true label:Ambush");
  await club.run("/roll dice:d20 secret:true");
  await club.run("/reveal");
  await club.run("/dice beacon:true");
  await club.run("/roll dice:4d6");
  await club.run("/dice beacon:false");
  await club.run("/roll dice:2d6 label:Pursuit");
  return club;
}

const flipped = (hex) => `${hex.slice(0, -1)}${hex.endsWith("0") ? "1" : "0"}`;
const change = (number, field, to = flipped) => ({
  what: `roll ${number}'s ${field}`,
  fails: number,
  forge({ rolls }) {
    rolls[number - 1][field] = to(rolls[number - 1][field]);
  },
});
const otherFace = ([first, ...rest]) => [{ ...first, face: (first.face % first.sides) + 1 }, ...rest];

/** Each alters the ledger of `clubWithLedger` in one way, and names the first roll that must then fail. */
export const forgeries = [
  ...[1, 2, 4, 5, 6].flatMap((number) => [
    change(number, "key"),
    change(number, "dice", otherFace),
    change(number, "label", (label) => `${label}!`),
  ]),
  ...[1, 3, 6].map((number) => change(number, "nextPledge")),
  change(2, "interaction"),
  change(2, "purpose", () => "march"),
  change(2, "round", () => 1000),
  change(3, "seal"),
  change(3, "dice", () => [{ sides: 100, face: 100 }]),
  change(5, "beacon"),
  { ...change(5, "beacon", () => signatureOf(32285086)), what: "roll 5's signature, for another round's" },
  change(5, "round", (round) => round + 1),
  change(6, "hash"),
  { ...change(2, "key", (key) => `${key}zz`), what: "roll 2's key, with rubbish after it" },
  { what: "the order", fails: 2, forge: ({ rolls }) => rolls.splice(1, 2, rolls[2], rolls[1]) },
  { what: "a dropped roll", fails: 4, forge: ({ rolls }) => rolls.splice(3, 1) },
  { what: "a dropped last roll", fails: 6, forge: ({ rolls }) => rolls.pop() },
];

export function forged(file, forge) {
  const copy = structuredClone(file);
  forge(copy);
  return resealed(copy);
}

/** Cuts off the last roll and leaves a file that agrees with itself. */
export function cutShort(file) {
  file.rolls.pop();
  file.lastRoll -= 1;
  file.lastHash = file.rolls.at(-1).hash;
}
