import { family } from "../../src/umpire/command.ts";
import { scrubyMelee, scrubyVolley } from "./scruby.ts";
import { strikeFire } from "./strike.ts";
import { sudanFire, sudanMelee, sudanReaction } from "./sudan.ts";
import { tribal } from "./tribal.ts";

export default family({
  name: "odds",
  about: "The chances of a response, a volley or a melee, with a chart. No dice are rolled",
  subcommands: [tribal, sudanFire, sudanMelee, sudanReaction, scrubyVolley, scrubyMelee, strikeFire],
});
