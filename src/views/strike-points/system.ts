import { stands } from "../../rules/battle/battle.ts";
import type { FieldEvent } from "../../rules/battle/combat.ts";
import { markFor, rangeAcross, strike } from "../../rules/strike-points/combat.ts";
import { armFigures, arms, strikePointsAt } from "../../rules/strike-points/fire.ts";
import type { StrikeRules } from "../../rules/strike-points/rulebook.ts";
import type { Battalion, StrikeBattle, StrikeEvent } from "../../rules/strike-points/state.ts";
import { capitalised, count } from "../../rules/wording.ts";
import { offer } from "../battle/status.ts";
import { battleSystem } from "../battle/system.ts";
import { nameOf, type Told, tellField, weights } from "../battle/telling.ts";
import type { Control } from "../card.ts";
import { sectorMap } from "./map.ts";
import { damageBoxes, damageVerdict, damageWorking, house, sectorName, standsName, strikeWorking } from "./working.ts";

function tellFire(event: Extract<StrikeEvent, { kind: "fire" | "damage" }>, rules: StrikeRules): Told {
  const { damage, hits } = event;
  const target = nameOf(event.target);
  return {
    verdict: `${event.kind === "fire" ? `${nameOf(event.unit)} on ` : ""}${target}: ${count(hits, "hit")}, ${damageVerdict(damage)}`,
    working: [
      ...(event.kind === "fire" ? strikeWorking(event, rules) : []),
      `${target}: ${damageWorking(damage, event.full, rules)}`,
      ...(event.lastShot ? ["Fire is simultaneous†, so it may still fire this turn."] : []),
    ],
    weight: damage.boxes === 0 ? weights.decisive : damage.crossed > 0 ? weights.melee : weights.fire,
  };
}

function tell(event: StrikeEvent | FieldEvent, rules: StrikeRules): Told {
  if (event.kind === "fire" || event.kind === "damage") return tellFire(event, rules);
  if (event.kind !== "placed" && event.kind !== "cross") return tellField(event);
  const how = event.kind === "placed" ? `d6 ${event.roll}, so on the` : "across to the";
  return {
    verdict: `${nameOf(event.unit)}: ${how} ${sectorName(event.sector)}${event.kind === "placed" ? "†" : ""}`,
    working: [],
    weight: weights.routine,
  };
}

function condition(battle: StrikeBattle, unit: Battalion, rules: StrikeRules): string[] {
  const boxes = damageBoxes(unit.strength, unit.full) + (unit.hits > 0 ? ` +${unit.hits}` : "");
  if (!stands(unit) || battle.verdict) return unit.lastShot ? [boxes, "may fire once more"] : [boxes];
  return [boxes, `${strikePointsAt(unit, 0, rules)} SP`, sectorName(unit.sector)];
}

function steps(battle: StrikeBattle, rules: StrikeRules): Control[] {
  const about = (unit: Battalion): string => {
    const mark = markFor(battle, unit, rules) ?? unit;
    return `on ${mark.name} at ${rangeAcross(unit, mark, rules)}″`;
  };
  const firers = battle.units.filter((unit) => markFor(battle, unit, rules));
  return [
    ...battle.sides.flatMap((side) =>
      offer(
        `Fire for ${side.name}`,
        "strike fire",
        firers.filter((unit) => unit.side === side.id),
        about,
      ),
    ),
    ...offer(
      "Retire",
      "strike retire",
      battle.units.filter((unit) => stands(unit) && unit.strength * 2 <= unit.full),
    ),
  ];
}

function reminders(rules: StrikeRules): string[] {
  const shown = (figure: keyof StrikeRules): string => `${rules[figure]}${house(rules, figure)}`;
  const [half, within, over] = rules.hitsPerPoint;
  return [
    ...arms.map(
      (arm) =>
        `${capitalised(arm)}: ${shown(armFigures[arm].points)} SP a stand, range ${shown(armFigures[arm].range)}.`,
    ),
    `The chance is ${shown("chancePerPoint")} for each SP in range. On a d100 each SP hits ${half} times within half the chance, ${within} within it, and ${over} over it${house(rules, "hitsPerPoint")}.`,
    `Tally hits beside the boxes: every ${shown("hitsPerBox")} cross one off.`,
  ];
}

export const strikeSystem = battleSystem({
  combat: strike,
  howToStart: "/strike start scenario:ptresk",
  tell,
  kind: (unit) =>
    arms
      .filter((arm) => unit[arm] > 0)
      .map((arm) => standsName(unit, arm))
      .join(", "),
  condition,
  steps,
  map: sectorMap,
  sheet: (rules) => ({ group: () => 1, reminders: reminders(rules) }),
});
