import { family } from "../../src/umpire/command.ts";
import { edit } from "./edit.ts";
import { list } from "./list.ts";
import { rename } from "./rename.ts";

export default family({
  name: "unit",
  about: "The units of this channel's game",
  subcommands: [list, rename, edit],
});
