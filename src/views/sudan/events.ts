import type { FieldEvent } from "../../rules/battle/combat.ts";
import type { SudanRules } from "../../rules/sudan/rulebook.ts";
import type { Removal, SudanEvent } from "../../rules/sudan/state.ts";
import { count, listed, plain } from "../../rules/wording.ts";
import { nameOf, namesOf, type Told, tellField, weights } from "../battle/telling.ts";
import {
  basesWorking,
  evadeWorking,
  fireWorking,
  impulseWorking,
  lossWorking,
  men,
  type Party,
  roundVerdict,
  roundWorking,
} from "./working.ts";

type Of<Kind> = Extract<SudanEvent, { kind: Kind }>;

function tellFire(event: Of<"fire">, rules: SudanRules): Told {
  const range = event.range > 0 ? ` at ${event.range}″` : "";
  const pending = event.hit
    ? [`${men(event.pending)} so far this turn, to come off with the melee or at the turn's end.`]
    : [];
  return {
    verdict: `${nameOf(event.unit)} on ${nameOf(event.target)}${range}: ${event.hit ? `${men(event.men)} down` : "a miss"}`,
    working: [...fireWorking(event, rules), ...pending],
    weight: event.hit ? weights.fire : weights.notable,
  };
}

function tellReaction(event: Of<"reaction">): Told {
  const does = {
    hold: "holding back",
    withdraw: "losing heart, and will withdraw",
    advance: event.inches > 0 ? `advancing ${event.inches}″†` : "advancing: move them up to a full move",
    charge: event.inches > 0 ? `eager to charge but out of reach, so advancing ${event.inches}″†` : "roused to charge",
  }[event.reaction];
  return {
    verdict: `${nameOf(event.unit)}: ${does}`,
    working: [impulseWorking(event)],
    weight: event.reaction === "withdraw" ? weights.fire : weights.routine,
  };
}

function tellMelee(event: Of<"melee">, rules: SudanRules): Told {
  const names = (side: Removal[]): string => namesOf(side.map(({ unit }) => unit));
  const parties = (side: Removal[]): Party[] =>
    side.map((bases) => ({ name: nameOf(bases.unit), bases, left: bases.left }));
  return {
    verdict: `Round ${event.round}: ${roundVerdict(event, names(event.imperialUnits), names(event.mahdistUnits))}`,
    working: roundWorking(event, parties(event.imperialUnits), parties(event.mahdistUnits), rules),
    weight: weights.decisive,
  };
}

function tellOrders({ unit, ground, officer }: Of<"orders">): Told {
  const changes = [
    ...(ground ? [{ open: "in the open", uphill: "uphill", cover: "in cover" }[ground]] : []),
    ...(officer === undefined
      ? []
      : [officer ? "risking an officer for each odd figure" : "keeping its officers safe"]),
  ];
  return { verdict: `${nameOf(unit)}: now ${listed(changes)}`, working: [], weight: weights.notable };
}

export function tellSudan(event: SudanEvent | FieldEvent, rules: SudanRules): Told {
  switch (event.kind) {
    case "fire":
      return tellFire(event, rules);
    case "reaction":
      return tellReaction(event);
    case "melee":
      return tellMelee(event, rules);
    case "charge":
      return {
        verdict: `Charge! ${nameOf(event.unit)} ${event.downhill ? "downhill " : ""}into ${nameOf(event.target)}`,
        working: [],
        weight: weights.melee,
      };
    case "losses":
      return {
        verdict: `${nameOf(event.unit)}: ${count(event.lost, "figure")} lost to fire, ${event.left || "none"} left`,
        working: [`${lossWorking(event.loss)}. ${basesWorking(event)}.`],
        weight: event.left === 0 ? weights.decisive : weights.melee,
      };
    case "evade":
      return {
        verdict: `${nameOf(event.unit)}: withdrawing ${event.inches}″, ${event.range}″ from the enemy`,
        working: [
          `${evadeWorking(event, rules)}. Move ${event.move} of at least ${rules.withdrawalTurns}, and on until beyond ${rules.rifleRange}″†.`,
        ],
        weight: weights.fire,
      };
    case "rally":
      return {
        verdict: `${nameOf(event.unit)}: out of range, and the withdrawal is over`,
        working: [],
        weight: weights.melee,
      };
    case "orders":
      return tellOrders(event);
    case "task":
      return {
        verdict: `${{ add: "A new task", done: "Task done", drop: "Task dropped" }[event.action]}: ${plain(event.task)}`,
        working: [],
        weight: weights.notable,
      };
    default:
      return tellField(event);
  }
}
