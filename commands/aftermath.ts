import { campaignRulebook } from "../src/rules/campaign/rulebook.ts";
import { casualtyFates, pursuit } from "../src/rules/campaign/tables/battle.ts";
import { refuse } from "../src/rules/refusal.ts";
import { command } from "../src/umpire/command.ts";
import { flag, integer, orElse } from "../src/umpire/options.ts";
import { aftermathCard } from "../src/views/campaign/calculators/battle.ts";

const most = 1_000_000;

export default command({
  name: "aftermath",
  about: "After a battle: the dead, the wounded, the prisoners and the pursuit",
  options: {
    casualties: integer("One side's casualties, in men or figures", 0, most),
    beaten: flag("This side lost the battle"),
    prisoners: flag("The victor takes the lightly wounded prisoner"),
    fleeing: integer("How many of this side flee the field", 1, most),
    sabres: integer("Pursuing cavalry with sword or lance", 0, most),
    pursuers: integer("All other pursuers", 0, most),
    civilians: integer("Hostile civilians who join the pursuit", 0, most),
    faster: orElse(flag("The pursuers are faster than the fugitives"), true),
    irregular: orElse(flag("The victors are irregulars, who loot"), false),
    morale: integer("The morale level of routed regulars", 1, 10),
  },
  examples: ["/aftermath casualties:170", "/aftermath casualties:90 prisoners:true fleeing:200 sabres:24 pursuers:10"],
  run(
    table,
    {
      casualties,
      prisoners = false,
      fleeing,
      sabres = 0,
      pursuers = 0,
      civilians = 0,
      faster,
      irregular,
      morale,
      ...given
    },
  ) {
    const rules = table.rules(campaignRulebook);
    if (!fleeing && sabres + pursuers + civilians > 0)
      refuse("Say how many are fleeing, like `/aftermath fleeing:200 sabres:24`.");
    if (casualties === undefined && !fleeing) refuse("Give the casualties, like `/aftermath casualties:170`.");
    const routed = prisoners || fleeing !== undefined || morale !== undefined;
    if (routed && given.beaten === false) refuse("Only a beaten side flees or gives up prisoners. Leave out `beaten`.");
    const beaten = given.beaten ?? routed;
    const fates = casualtyFates(casualties ?? 0, beaten, prisoners, rules);
    const hunt = fleeing ? { fleeing, sabres, others: pursuers, civilians, faster, irregular } : undefined;
    const chase = hunt && { ...hunt, ...pursuit(hunt, rules) };
    return { card: aftermathCard({ fates, beaten, chase, morale }, rules), outcome: { ...fates, pursuit: chase } };
  },
});
