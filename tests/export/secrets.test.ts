import { expect, test } from "vitest";
import { gazetteOf } from "../gazette/print.ts";
import { openClub } from "../kit/club.ts";
import { exported, upload } from "./forgeries.ts";

/** Ann is British and Bob Mahdist. One day has passed, with a secret roll. */
async function war(umpire) {
  const club = openClub().as(umpire);
  await club.run("/campaign start scenario:desert-column");
  await club.as("ann").run("/game join side:british");
  await club.as("bob").run("/game join side:mahdist");
  await club.run('/force rename force:"Berber Ansar" name:Nightjar');
  await club.run("/campaign ready");
  await club.as("ann").run("/campaign ready");
  return club;
}

const sealedKeys = (club) => club.sql("select key from rolls where keeper is not null").map(({ key }) => key);

test("a side's export and gazette hold no secret of the enemy's, and do not change when the enemy acts", async () => {
  const club = await war("cy");
  const copies = async (user) => [JSON.stringify(await exported(club.as(user))), await gazetteOf(club)];
  const before = [...(await copies("ann")), ...(await copies("passer-by"))];
  expect(sealedKeys(club)).not.toEqual([]);
  for (const copy of before)
    for (const secret of ["Nightjar", ...sealedKeys(club)]) expect(copy.includes(secret)).toBe(false);
  expect(before.map((copy) => copy.includes("Guards Camel Regiment"))).toEqual([true, true, false, false]);
  for (const copy of await copies("bob")) expect(copy.includes("Nightjar")).toBe(true);

  await club.as("bob").run("/order march force:Monasir to:Merawi");
  const after = [...(await copies("ann")), ...(await copies("passer-by"))];
  expect(after.map((copy, at) => copy === before[at])).toEqual([true, true, true, true]);
  for (const line of ["/game export", "/gazette"]) expect((await club.as("ann").run(line)).private).toBe(true);
});

test("one side's view is marked, and refused as an import", async () => {
  const club = await war("cy");
  const reply = await club.run("/game export");
  expect(reply.files[0].name).toMatch(/british-view\.json$/);
  expect(await club.refused("/game export whole:true")).toMatch(/Only the umpire/);
  expect((await club.in("away").send("game import", { file: reply.files[0] })).text).toMatch(/only one side's view/);
});

test("a neutral umpire's whole export is private and announced, and its secrets stay secret after the import", async () => {
  const club = await war("cy");
  const { files, bodies, text } = await club.as("cy").run("/game export");
  expect(bodies.map(({ flags, attachments }) => [flags, attachments.length])).toEqual([
    [64, 1],
    [undefined, 0],
  ]);
  expect(text).toMatch(/took a copy with every side's secrets/);
  const keys = sealedKeys(club);

  const away = openClub().as("dee").in("away");
  expect((await away.send("game import", { file: files[0] })).text).not.toContain("Nightjar");
  expect(sealedKeys(away)).toEqual(keys);
  const british = JSON.stringify(await exported(away.as("ann")));
  for (const secret of ["Nightjar", ...keys]) expect(british.includes(secret)).toBe(false);
  expect((await away.run("/luck")).outcome).toMatchObject({ dice: 0, sealedRolls: keys.length });
  await away.as("dee").run("/campaign advance days:1");
  await away.run("/game end");
  expect(sealedKeys(away)).toEqual([]);
  expect((await away.run("/verify")).outcome.valid).toBe(true);
});

test("with no neutral umpire a whole export waits for consent, goes to both sides, and gives its importer no view", async () => {
  const club = await war("ann");
  expect((await exported(club)).view).toBe("side:british");
  const asked = await club.run("/game export whole:true");
  expect(asked.files).toEqual([]);
  expect(asked.text).toMatch(/whole channel can open/);
  const agreed = await club.as("bob").press("Agree");
  expect(agreed.private).toBe(false);
  const whole = JSON.parse(agreed.files[0].data);
  expect(whole.game.state).toEqual(club.state());

  await club.in("away").send("game import", { file: upload(whole) });
  expect(await exported(club)).toMatchObject({ view: "side:mahdist", game: { seats: { umpire: "ann" } } });
  expect((await exported(club.as("ann"))).view).toBe("side:british");
});
