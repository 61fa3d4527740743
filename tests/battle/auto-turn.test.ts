import { expect, test } from "vitest";
import { openClub } from "../kit/club.ts";

async function seated(line, seats) {
  const club = openClub();
  await club.as("umpire").run(line);
  for (const [user, side] of Object.entries(seats)) await club.as(user).run(`/game join side:${side}`);
  return club;
}

const column = (seats = { ann: "british", bob: "zulu" }) => seated("/scruby start scenario:column", seats);
const whoActed = (club) => [...new Set(club.state().units.flatMap(({ side, acted }) => (acted.length ? side : [])))];

test("Auto turn moves the presser's side, and leaves a seated opponent's alone", async () => {
  const club = await column();
  expect((await club.as("bob").run("/battle auto")).text).toContain("Over to the British side");
  expect(whoActed(club)).toEqual(["zulu"]);
  expect(await club.refused("/battle auto")).toMatch(/waiting for the British side/);
  expect((await club.run("/battle status")).text).toContain("Waiting for the British side");
  const { outcome } = await club.as("ann").run("/battle turn");
  expect(outcome.turn).toBe(2);
  expect(outcome.events.map(({ kind }) => kind)).not.toContain("volley");
});

test("U2: a defender who hands over first keeps its volley for the charge", async () => {
  const club = await seated("/sudan start scenario:camerons", { ann: "imperial", bob: "mahdist" });
  await club.as("ann").run("/battle auto");
  expect(whoActed(club)).toEqual([]);
  await club.as("bob").run("/sudan charge unit:horde");
  const { outcome } = await club.run('/battle turn rolled:"4 3 5 2 5 4 5 6"');
  expect(outcome.events).toMatchObject([
    { kind: "fire", needs: 3, men: 202 },
    { kind: "melee", imperialLost: 9, mahdistLost: 27 },
    { kind: "turn", turn: 2 },
  ]);
});

test("an umpire with no side acts for all, and one with a side only at a second press", async () => {
  expect((await (await column()).as("umpire").run("/battle auto")).outcome.turn).toBe(2);
  const club = await column({ ann: "british", umpire: "zulu" });
  await club.run("/battle auto");
  expect(whoActed(club)).toEqual(["zulu"]);
  expect((await club.run("/battle auto")).outcome.turn).toBe(2);
});

test("a lone player's press plays both sides, as does that of one whose opponent has left", async () => {
  expect((await (await column({ bob: "zulu" })).run("/battle auto")).outcome.turn).toBe(2);
  const club = await column();
  await club.as("bob").run("/battle auto");
  await club.as("ann").run("/game leave");
  expect((await club.as("bob").run("/battle auto")).outcome.turn).toBe(2);
});

test("a bystander must join first", async () => {
  expect(await (await column()).as("cat").refused("/battle auto")).toMatch(/not in this game/);
});

test.each([
  ["/sudan start scenario:wells", "imperial", "mahdist"],
  ["/scruby start scenario:column", "british", "zulu"],
  ["/strike start scenario:ptresk", "defenders", "attackers"],
])("after %s, two players finish the battle on Auto turn", async (line, first, second) => {
  const club = await seated(line, { ann: first, bob: second });
  for (let presses = 0; presses < 60 && !club.state().verdict; presses += 1) {
    const { ready, turn } = club.state();
    const next = ready ? ready === second : turn % 2 === 0;
    await club.as(next ? "ann" : "bob").run("/battle auto");
  }
  expect(club.state().verdict).toBeDefined();
});
