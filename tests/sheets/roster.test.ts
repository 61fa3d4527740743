import { expect, test } from "vitest";
import { openClub } from "../kit/club.ts";

const names = (club) => club.state().units.map(({ name }) => name);

test("a unit is added, struck off and brought back", async () => {
  const club = openClub();
  await club.run("/scruby start");
  await club.run("/unit add name:uThulwana side:zulu troops:Spearmen figures:30");
  expect(club.state().units).toMatchObject([{ side: "zulu", troops: "spearmen", strength: 30 }]);
  await club.run("/unit remove unit:uthul");
  expect(names(club)).toEqual([]);
  await club.run("/game undo");
  expect(names(club)).toEqual(["uThulwana"]);
});

test("a refusal names the option and shows a line that works", async () => {
  const club = openClub();
  await club.run("/sudan start");
  expect(await club.refused("/unit add name:Guns side:Imperial tanks:2")).toContain("has no `tanks`");
  const reason = await club.refused("/unit add name:Guns side:Imperial");
  expect(reason).toMatch(/^`figures`/);
  await club.run(/`(\/unit add .*)`/.exec(reason)[1]);
});

test("players muster their own side, and only the umpire replaces the roster", async () => {
  const club = openClub();
  await club.run("/sudan start scenario:camerons");
  await club.as("gordon").run("/game join side:imperial");
  await club.as("osman").run("/game join side:mahdist");
  await club.run("/unit add name:Ansar figures:50");
  expect(club.state().units.at(-1).side).toBe("mahdist");
  expect(await club.refused("/unit add name:Spies side:Imperial figures:1")).toContain("belongs to the Imperial side");
  expect(await club.refused("/unit remove unit:Camerons")).toContain("belongs to the Imperial side");
  const [file] = (await club.run("/unit export")).files;
  expect((await club.send("unit import", { file, replace: true })).outcome.reason).toContain("Only the umpire");
  expect(await club.as("onlooker").refused("/unit remove unit:Ansar")).toContain("not in this game");
});

test("striking off a unit in melee ends the melee", async () => {
  const club = openClub();
  await club.run("/sudan start scenario:camerons");
  await club.run("/sudan charge unit:horde");
  await club.run("/unit remove unit:horde");
  expect(club.state().melees).toEqual([]);
});

test("M1, M2: at Maizar a force joins the column, a group is placed by a die, and play goes on", async () => {
  const club = openClub();
  await club.run("/maizar start mode:board");
  await club.run("/unit add name:Gurkhas troops:company figures:8");
  await club.run("/unit add name:Ghazis troops:group figures:30 rolled:6");
  await club.run("/unit remove unit:Group 1");
  const { units, groups, altered } = club.state();
  expect(units.at(-1)).toMatchObject({ men: 8, officers: 1, square: expect.anything() });
  expect(groups.at(-1)).toMatchObject({ figures: 30, position: 6, place: "board" });
  expect([groups.length, altered]).toEqual([5, true]);
  await club.run("/maizar play");
});

test("with no game, a template needs its system", async () => {
  const club = openClub();
  expect(await club.refused("/unit template")).toContain("system:sudan");
  expect(await club.refused("/unit add name:Ansar")).toContain("no game");
  await club.run("/unit template system:strike");
  expect((await club.press()).files[0].name).toBe("strike-order-of-battle.xlsx");
});

test("a campaign says what to use instead", async () => {
  const club = openClub();
  await club.run("/campaign start scenario:desert-column");
  for (const line of ["/unit add name:Guides", "/unit remove unit:Guides", "/unit export", "/unit template"]) {
    expect(await club.refused(line)).toContain("/campaign start file:");
  }
});
