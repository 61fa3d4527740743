import { campaignRulebook } from "../src/rules/campaign/rulebook.ts";
import { flankMarch } from "../src/rules/campaign/tables/battle.ts";
import { command } from "../src/umpire/command.ts";
import { flag, integer, number, orElse } from "../src/umpire/options.ts";
import { flankMarchCard } from "../src/views/campaign/calculators/battle.ts";

export default command({
  name: "flank-march",
  about: "Roll for a night or flank march: lost, late or astray",
  rolls: true,
  options: {
    rating: integer("The column's tactical rating, usually 3", 1, 6),
    miles: number("Miles from the nearest friends", 0, 1000),
    officer: orElse(flag("An officer is with it"), true),
  },
  examples: ["/flank-march rating:3 miles:5", "/flank-march rating:4 miles:1 officer:false"],
  run(table, options) {
    const rules = table.rules(campaignRulebook);
    const { rating = rules.usualRating, miles = rules.flankNearMiles, officer } = options;
    const march = flankMarch({ rating, miles, officer }, table.dice, rules);
    return { card: flankMarchCard("The column", rating, march, rules), outcome: march };
  },
});
