import { campaignRulebook } from "../src/rules/campaign/rulebook.ts";
import { battleTasks, battleWorkTurns, dayOfWork, daysOfWork, tasks } from "../src/rules/campaign/tables/works.ts";
import { command, family } from "../src/umpire/command.ts";
import { choice, integer, number, orElse, required } from "../src/umpire/options.ts";
import { battleWorkCard, workCard } from "../src/views/campaign/calculators/works.ts";

const day = command({
  name: "day",
  about: "What working parties get done in a day, or the days that a job takes",
  options: {
    task: required(choice("The work; a palisade stands for a zariba or sangar too", tasks)),
    men: integer("Men at work; one party unless given", 1, 1_000_000),
    amount: number("How much is wanted: yards, miles, tons, bridges, breaches or batteries", 0.01, 1_000_000),
    marched: orElse(choice("Whether they have marched today", ["no", "march", "forced"]), "no"),
  },
  examples: ["/works day task:palisade men:600 marched:march", "/works day task:narrow-gauge men:2000 amount:30"],
  run(table, { task, amount, marched, ...given }) {
    const rules = table.rules(campaignRulebook);
    const men = given.men ?? rules.workParty;
    const daily = dayOfWork(task, men, marched, rules);
    const days = amount && daily > 0 ? daysOfWork(amount, daily) : undefined;
    return { card: workCard({ task, men, marched, amount }, rules), outcome: { daily, days } };
  },
});

const battle = command({
  name: "battle",
  about: "The turns that work takes under fire",
  options: { task: required(choice("The work", battleTasks)) },
  examples: ["/works battle task:blow-door"],
  run(table, { task }) {
    const rules = table.rules(campaignRulebook);
    return { card: battleWorkCard(task, rules), outcome: { turns: battleWorkTurns(task, rules) } };
  },
});

export default family({ name: "works", about: "Digging, building and demolition", subcommands: [day, battle] });
