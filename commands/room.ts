import { campaignRulebook } from "../src/rules/campaign/rulebook.ts";
import { campYards, isOvercrowded, piquets, roadYards } from "../src/rules/campaign/tables/room.ts";
import { refuse } from "../src/rules/refusal.ts";
import { command } from "../src/umpire/command.ts";
import { flag, integer, number, orElse } from "../src/umpire/options.ts";
import { roomCard } from "../src/views/campaign/calculators/marching.ts";

export default command({
  name: "room",
  about: "The road that a column fills and the ground that its camp needs",
  options: {
    battalions: orElse(number("Battalions of regular infantry", 0, 1000), 0),
    cavalry: orElse(number("Regiments of cavalry", 0, 1000), 0),
    batteries: orElse(number("Batteries of guns", 0, 1000), 0),
    followers: orElse(integer("Followers, porters and irregulars, by the head", 0, 1_000_000), 0),
    animals: integer("Baggage animals", 0, 1_000_000),
    wagons: integer("Ox wagons", 0, 100_000),
    motors: integer("Motor vehicles", 0, 100_000),
    hills: flag("The road is hilly, which spreads motors out"),
    ground: integer("Square yards of camping ground to be had", 0, 1_000_000_000),
  },
  examples: ["/room battalions:4 cavalry:1 batteries:1 animals:2000 ground:150000"],
  run(table, { battalions, cavalry, batteries, followers, animals, wagons, motors, hills, ground }) {
    const rules = table.rules(campaignRulebook);
    const [foot, horse] = [Math.round(battalions * rules.battalionMen), Math.round(cavalry * rules.regimentMen)];
    const column = {
      infantry: foot + followers,
      cavalry: horse,
      guns: batteries * rules.batteryGuns,
      animals,
      oxWagons: wagons,
      motors,
    };
    if (!Object.values(column).some(Boolean))
      refuse("Say what is in the column, like `/room battalions:4 animals:2000`.");
    const outcome = {
      roadYards: roadYards(column, rules, hills),
      campYards: campYards(column, rules),
      piquets: piquets(foot + horse, rules),
      overcrowded: ground !== undefined && isOvercrowded(column, ground, rules),
    };
    return { card: roomCard({ column, regulars: foot + horse, hills, ground }, rules), outcome };
  },
});
