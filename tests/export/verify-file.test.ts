import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test, vi } from "vitest";
import { verifyFile } from "../../src/console/verify-file.ts";
import { timeOfRound } from "../../src/dice/chain.ts";
import { enter, LedgerDice, pledgeOf } from "../../src/dice/ledger.ts";
import { snowflakeAt } from "../../src/dice/snowflake.ts";
import { openClub } from "../kit/club.ts";
import { scratchFolder } from "../kit/scratch.ts";
import { clubWithLedger, cutShort, exported, forged, forgeries, resealed, upload } from "./forgeries.ts";

async function verify(file, ...args) {
  const path = join(scratchFolder(), "game.json");
  if (file) writeFileSync(path, upload(file).data);
  const said = [];
  const spies = ["log", "error"].map((way) => vi.spyOn(console, way).mockImplementation((line) => said.push(line)));
  const code = await verifyFile([path, ...args]);
  for (const spy of spies) spy.mockRestore();
  return { code, text: said.join("\n") };
}

let made;
async function honest() {
  made ??= await exported(await clubWithLedger());
  return made;
}

test("an honest export holds, however it is laid out", async () => {
  const file = await honest();
  const { code, text } = await verify(file);
  expect(code).toBe(0);
  expect(text).toMatch(/All 6 rolls check out[\s\S]*seals were checked: 1[\s\S]*drand signature: 1/);
  const pretty = Buffer.from(`\ufeff${JSON.stringify(file, null, "\t").replaceAll("\n", "\r\n")}`);
  expect((await verify(pretty)).code).toBe(0);
  expect((await verify(gzipSync(pretty))).code).toBe(0);
});

test.each(forgeries)("altering $what fails at roll $fails", async ({ forge, fails }) => {
  const { code, text } = await verify(forged(await honest(), forge));
  expect(code).toBe(1);
  expect(text).toMatch(new RegExp(`^Roll ${fails} fails: `));
});

test("a made-up signature fails even when every die and hash is worked out from it", async () => {
  const seed = {
    number: 1,
    channel: "c",
    interaction: snowflakeAt(timeOfRound(32285085) - 7000, 0),
    key: "ab".repeat(32),
  };
  const fileWith = (beacon) => {
    const dice = new LedgerDice({ ...seed, beacon });
    dice.roll(6);
    const about = { purpose: "roll", label: "", labelSalt: "0".repeat(32), sealSalt: "", round: 32285085 };
    const roll = { ...enter(dice, { ...about, nextKey: seed.key, previousHash: "" }), void: false, inGame: false };
    const ledger = { channel: "c", lastRoll: 1, lastHash: roll.hash, rolls: [roll], importedRolls: [] };
    return resealed({ format: "frontier-umpire-export", version: 1, ...ledger });
  };
  expect((await verify(fileWith((await honest()).rolls[4].beacon))).code).toBe(0);
  expect((await verify(fileWith("a".repeat(96)))).text).toMatch(/Roll 1 fails: its beacon is not drand's/);
});

test("a cut-off tail agrees with itself, and only the channel's pledge or hash catches it", async () => {
  const file = await honest();
  const { hash, nextPledge } = file.rolls[5];
  const cut = forged(file, cutShort);
  expect((await verify(cut)).code).toBe(0);
  const footer = `Roll 6 · hash ${hash.slice(0, 16)}\nNext pledge ${nextPledge}`;
  for (const args of [
    ["--hash", hash.slice(0, 16)],
    ["--pledge", nextPledge],
    [hash.toUpperCase()],
    ["--hash", footer],
  ]) {
    expect((await verify(file, ...args)).code).toBe(0);
    expect(await verify(cut, ...args)).toMatchObject({ code: 1, text: expect.stringMatching(/cut off/) });
  }
  expect((await verify(file, "--hash", file.rolls[3].hash)).text).toMatch(/nothing of the 2 rolls after/);
});

test("a change outside the rolls breaks the checksum", async () => {
  const file = structuredClone(await honest());
  file.rolls[0].void = true;
  expect(await verify(file)).toMatchObject({ code: 1, text: expect.stringMatching(/checksum/) });
});

test("imported rolls are checked, and can be neither dropped nor slipped in", async () => {
  const club = openClub();
  await club.send("game import", { file: upload(await honest()) });
  const file = await exported(club);
  expect((await verify(file)).text).toMatch(/All 7 rolls[\s\S]*earlier channels: 6/);
  const textOf = async (forge) => (await verify(forged(file, forge))).text;
  expect(await textOf(({ importedRolls }) => importedRolls[1].dice.pop())).toMatch(/^Roll 2, imported from channel/);
  expect(await textOf(({ importedRolls }) => importedRolls.pop())).toMatch(/^Roll 6, imported .* missing from the end/);
  expect(await textOf(({ importedRolls }) => importedRolls.splice(0))).toMatch(/rolls that it imported are missing/);
  const stray = ({ importedRolls }) => importedRolls.push({ ...importedRolls[0], segment: importedRolls[0].hash });
  expect(await textOf(stray)).toMatch(/no roll records/);
});

test("a missing file, a wrong option and a short hash are told apart from a failure", async () => {
  expect(await verify(undefined)).toMatchObject({ code: 2, text: expect.stringMatching(/There is no file/) });
  expect(await verify({}, "--wrong")).toMatchObject({ code: 2, text: expect.stringMatching(/Usage/) });
  expect(await verify({}, "--hash", "abc")).toMatchObject({ code: 2, text: expect.stringMatching(/12 characters/) });
  expect(await verify({})).toMatchObject({ code: 1, text: expect.stringMatching(/not a Frontier Umpire export/) });
});

test("what a beacon's pledge message published is found in the file", async () => {
  const file = await honest();
  const { key, labelDigest, number } = file.rolls.find(({ beacon }) => beacon);
  for (const mark of [pledgeOf(key), labelDigest]) {
    const { code, text } = await verify(file, "--pledge", mark);
    expect([code, text]).toEqual([0, expect.stringContaining(`published with roll ${number},`)]);
  }
  expect((await verify(file, "--pledge", file.rolls.at(-1).nextPledge)).text).toContain("which is not in the file");
});
