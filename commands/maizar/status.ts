import { command } from "../../src/umpire/command.ts";
import { choice } from "../../src/umpire/options.ts";
import { tollFields } from "../../src/views/maizar/reckoning.ts";
import { statusCard } from "../../src/views/maizar/status.ts";
import { baggageControls } from "../../src/views/maizar/table-card.ts";
import { standings } from "./acting.ts";
import { maizar } from "./system.ts";

export const status = command({
  name: "status",
  about: "Show the column, the tribes and the next steps",
  options: { show: choice("baggage: controls for mules and wounded. toll: the losses so far", ["baggage", "toll"]) },
  examples: ["/maizar status", "/maizar status show:toll"],
  run(table, { show }) {
    const [game, rules] = [table.view(maizar), table.rules(maizar.rulebook)];
    const card = statusCard(game, rules);
    if (show === "toll" && !game.result) card.fields = tollFields(game, rules);
    if (show === "baggage" && game.mode === "table" && !game.result) card.controls = baggageControls(game, rules);
    return { card, outcome: standings(game, rules) };
  },
});
