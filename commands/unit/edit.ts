import { command } from "../../src/umpire/command.ts";
import { correct, correctable, type Scope } from "../../src/umpire/correction.ts";
import { required, text } from "../../src/umpire/options.ts";
import type { Table } from "../../src/umpire/table.ts";
import { knownUnit, unitOption } from "./roster.ts";

function withinUnit(table: Table, typed: unknown): Scope {
  const { system } = table.draft.runningGame();
  const { id, name } = knownUnit(table, typed);
  return (state) => ({ root: system.units(state).find((unit) => unit.id === id), name });
}

export const edit = command({
  name: "edit",
  about: "For the umpire: set one of a unit's numbers, in the open",
  options: {
    unit: unitOption,
    number: required(
      text("Which of its numbers", { suggest: (table, { unit }) => correctable(table, withinUnit(table, unit)) }),
    ),
    value: required(text("What it should be: a number, or yes or no", { longest: 20 })),
  },
  examples: ["/unit edit unit:Group 1 number:figures value:15"],
  run: (table, { unit, number, value }) => correct(table, withinUnit(table, unit), number, value),
});
