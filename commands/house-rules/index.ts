import { family } from "../../src/umpire/command.ts";
import { list, reset, set } from "./figures.ts";
import { chart, load, save } from "./files.ts";

export default family({
  name: "house-rules",
  about: "Change any figure of any rule system for this channel",
  subcommands: [list, set, reset, save, load, chart],
});
