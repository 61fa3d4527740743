import { expect, test } from "vitest";
import { openClub } from "../kit/club.ts";

const camerons = "/sudan start scenario:camerons";

test("U10: a badly beaten unit sticks 4 times in 36, or as the house says", async () => {
  const club = openClub();
  const reply = await club.run("/odds sudan-reaction");
  expect(reply.outcome).toMatchObject({ exact: true, outOf: 36, ways: { stick: 4, withdraw: 32 } });
  expect(reply.text).toContain("Sticks: 4 in 36 (11.1%)");
  expect(reply.files.map(({ name }) => name)).toEqual(["odds.png"]);
  await club.run("/house-rules set figure:badlySticks value:7");
  expect((await club.run("/odds sudan-reaction")).outcome.ways.stick).toBe(6);
});

test("Z7: ten spearmen outscore a full platoon 12 times in 36", async () => {
  const { outcome, text } = await openClub().run("/odds scruby-melee points:24 spearmen:10");
  expect(outcome).toMatchObject({ exact: true, outOf: 36, ways: { native: 12, european: 24 } });
  expect(text).toContain("12 in 36");
});

test("Z7: between equal morale points the six ties are thrown again", async () => {
  const { outcome, text } = await openClub().run("/odds scruby-melee points:10 spearmen:6");
  expect(outcome).toMatchObject({ exact: true, outOf: 30, ways: { native: 15, european: 15 } });
  expect(text).toContain("Ties, 6 in 36");
});

test("Z4, Z6: a volley's fraction of a hit, and the morale roll after it", async () => {
  const club = openClub();
  // 18 points make one hit and a half.
  const alone = await club.run("/odds scruby-volley points:18");
  expect(alone.outcome.spreads.hits.values).toEqual([
    { value: 1, ways: 3 },
    { value: 2, ways: 3 },
  ]);
  // Two hits leave 24 against 24, and the natives stand only on the higher die: 15 in 36.
  const answered = await club.run("/odds scruby-volley points:24 target-points:26");
  expect(answered.outcome).toMatchObject({ outOf: 36, ways: { bothStand: 15, targetRetires: 21 } });
});

test("P3: six strike points score 18, 12 or 6 hits", async () => {
  const { outcome } = await openClub().run("/odds strike-fire infantry:3 artillery:1");
  expect(outcome.spreads.hits).toEqual({
    mean: 11.4,
    values: [
      { value: 6, ways: 40 },
      { value: 12, ways: 30 },
      { value: 18, ways: 30 },
    ],
  });
});

test("M6: at factor 0 the column reads D C C B B A", async () => {
  const { outcome } = await openClub().run("/odds tribal figures:20");
  expect(outcome).toMatchObject({ outOf: 6, ways: { A: 1, B: 2, C: 2, D: 1, E: 0 } });
  expect(outcome.spreads.showing.mean).toBeCloseTo((20 + 16 + 16 + 10 + 10 + 4) / 6);
});

test("U2: chargers are hit on 3 or more", async () => {
  const { outcome } = await openClub().run("/odds sudan-fire figures:48 charging:true");
  expect(outcome).toMatchObject({ outOf: 60, ways: { hit: 48 } });
  // Factor 5, on a random factor of 2 or 3, is the published 202 men.
  expect(outcome.spreads.men.values).toContainEqual({ value: 202, ways: 16 });
});

test("U9, U10: the Camerons' melee is exact, and the horde withdraws on 32 reactions in 36", async () => {
  const { outcome } = await openClub().run("/odds sudan-melee imperial:24 mahdist:24 horde:160 shot:400");
  // At least 46 figures fall, against at most 9 Imperials, so the horde is always beaten badly.
  expect(outcome.exact).toBe(true);
  expect(outcome.ways.beatenBadly).toBe(outcome.outOf);
  expect(outcome.ways.withdraw * 36).toBe(outcome.outOf * 32);
});

test("a melee with too many dice is sampled, says so, and lets another channel be answered meanwhile", async () => {
  const club = openClub();
  await club.run(camerons);
  await club.run("/unit add name:Ansar side:Mahdist figures:50");
  await club.run("/sudan charge unit:Ansar target:Camerons");
  const asked = club.run('/odds sudan-melee unit:"Mahdist horde" target:Camerons');
  await new Promise((resolve) => setTimeout(resolve));
  const other = club.in("elsewhere").run("/rules");
  expect(await Promise.race([asked.then(() => "odds"), other.then(() => "other")])).toBe("other");
  const { outcome, text } = await asked;
  expect(outcome.exact).toBe(false);
  expect(text).toContain("Sampled, not exact");
});

test("named units give the odds of their numbers, to anyone, and spend and change nothing", async () => {
  const club = openClub();
  await club.run(camerons);
  const [state, journal] = [club.state(), club.sql("select * from journal")];
  club.as("onlooker");
  const named = await club.run("/odds sudan-fire unit:Camerons range:6");
  expect(named.outcome).toEqual((await club.run("/odds sudan-fire figures:48 range:6")).outcome);
  expect(named.roll).toBeNull();
  expect([club.state(), club.sql("select * from journal")]).toEqual([state, journal]);
});

test("P4: a named target shows the chance of losing a box", async () => {
  const club = openClub();
  await club.run("/strike start");
  await club.run("/unit add name:Guard side:Defenders battalion:infantry");
  await club.run("/unit add name:Raiders side:Attackers battalion:infantry hits:18 boxes:1");
  // 18 carried need 12 more, which takes a roll within the 60% chance.
  expect((await club.run("/odds strike-fire unit:Guard")).outcome.ways).toEqual({ crossed: 60, destroyed: 60 });
});

test("Z7: named units add their morale points", async () => {
  const club = openClub();
  await club.run("/scruby start");
  await club.run("/unit add name:Platoon side:British troops:infantry");
  for (const horn of ["Left", "Right"]) await club.run(`/unit add name:${horn} side:Zulu troops:spearmen points:5`);
  const { outcome } = await club.run("/odds scruby-melee unit:Left with:Right");
  expect(outcome.ways).toEqual({ attacker: 12, defender: 24 });
  expect((await club.run("/odds scruby-volley unit:Platoon target:Left")).outcome.spreads.hits.mean).toBe(2);
});

test("M5: a named group's odds count the field as it stands", async () => {
  const club = openClub();
  await club.run('/maizar start mode:table rolled:"3 3 3 3 3"');
  // 50 visible outnumber 42, and the retreat makes the factor +2: C B B A A A.
  const { outcome } = await club.run("/odds tribal unit:2 imperial:retreating");
  expect(outcome.ways).toEqual({ A: 3, B: 2, C: 1, D: 0, E: 0 });
});

test.each([
  ["/odds sudan-fire", "Give `figures`"],
  ["/odds sudan-fire figures:48 range:100", "out of range"],
  ["/odds sudan-melee imperial:24 mahdist:24 horde:10", "cannot be less"],
  ["/odds strike-fire unit:Andar", "no game"],
  ["/odds tribal visible:50", "Give both"],
])("%s is refused", async (line, reason) => {
  expect(await openClub().refused(line)).toContain(reason);
});
