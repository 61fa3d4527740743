async function battle(club, start) {
  await club.run(start);
  await club.run("/battle auto");
  await club.run("/battle auto");
}

/** Starts a game of each system, and plays a little of it. */
export const games = {
  async maizar(club) {
    await club.run("/maizar start mode:board");
    for (let press = 0; press < 4; press++) await club.press();
  },
  async sudan(club) {
    // Fought by the bot, this battle can be over in two turns.
    await club.run("/sudan start scenario:camerons");
    await club.run("/roll dice:2d6");
    await club.run("/battle mark unit:Camerons lost:3");
    await club.run("/battle turn");
    await club.run("/battle turn");
    await club.run('/sudan fire unit:Camerons target:"Mahdist horde"');
  },
  scruby: (club) => battle(club, "/scruby start scenario:column"),
  strike: (club) => battle(club, "/strike start scenario:ptresk"),
  async campaign(club) {
    await club.run("/campaign start scenario:desert-column");
    await club.run('/order march force:"Desert Column" to:Gakdul');
    for (let turn = 0; turn < 3; turn++) await club.run("/campaign advance days:2");
  },
};
