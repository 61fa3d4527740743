import { family } from "../../src/umpire/command.ts";
import { consent } from "./consent.ts";
import { correct } from "./correct.ts";
import { end, erase } from "./ending.ts";
import { exportGame } from "./export.ts";
import { importCommand } from "./import.ts";
import { log } from "./log.ts";
import { join, leave, replace, umpire } from "./seats.ts";
import { status } from "./status.ts";
import { undo } from "./undo.ts";

export default family({
  name: "game",
  about: "This channel's game: its players, its log, undo, corrections, export and import",
  subcommands: [
    status,
    join,
    leave,
    replace,
    umpire,
    log,
    undo,
    correct,
    consent,
    exportGame,
    importCommand,
    end,
    erase,
  ],
});
