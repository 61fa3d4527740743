import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, test } from "vitest";
import { flawInBeacon } from "../../src/dice/beacon.ts";
import { quicknet } from "../../src/dice/chain.ts";
import { firstFlaw } from "../../src/dice/checker.ts";
import { contentDigestOf, sealedPart } from "../../src/dice/ledger.ts";
import { clubWithLedger, exported, forged, forgeries } from "./forgeries.ts";

const page = readFileSync(new URL("../../docs/checker.md", import.meta.url), "utf8");
const block = (language) => page.split(`\`\`\`${language}\n`)[1].split("```")[0];
const vector = JSON.parse(block("json"));
const firstFailure = new Function("require", `${block("js")}; return firstFailure;`)(createRequire(import.meta.url));

test("the page's vector holds under the page's checker and the program's", () => {
  for (const rolls of [vector, vector.with(1, sealedPart(vector[1]))]) {
    expect(firstFailure(rolls)).toBe(0);
    expect(firstFlaw(rolls)).toBeUndefined();
  }
  expect(vector[2].round).toBe(32285085);
  expect(flawInBeacon(vector[2])).toBeUndefined();
  for (const value of [contentDigestOf(vector[0]), quicknet.hash, quicknet.publicKey]) expect(page).toContain(value);
});

test("the page's checker passes a real export, and names the roll in each forgery within its reach", async () => {
  const file = await exported(await clubWithLedger());
  expect(firstFailure(file.rolls)).toBe(0);
  const beyondIt = /'s round$|roll 3's dice|last roll/;
  for (const { what, forge, fails } of forgeries.filter(({ what }) => !beyondIt.test(what))) {
    expect(firstFailure(forged(file, forge).rolls), what).toBe(fails);
  }
});
