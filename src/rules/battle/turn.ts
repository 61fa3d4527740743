import type { Dice } from "../../dice/dice.ts";
import { seeded } from "../../dice/seeded.ts";
import { refuse } from "../refusal.ts";
import { type Ruling, revise } from "../ruling.ts";
import { plain } from "../wording.ts";
import { type Battle, type Combatant, onField, sideNamed, stands, theSide, unitsOf } from "./battle.ts";
import type { Combat, FieldEvent, Report } from "./combat.ts";
import { named, shift } from "./conduct.ts";
import type { FieldRules } from "./figures.ts";

export function requireFighting(battle: Battle): void {
  if (battle.verdict) refuse("This battle is over. `/battle status` shows how it ended.", "game-over");
}

function requireArmies(battle: Battle): void {
  const empty = battle.sides.find((side) => unitsOf(battle, side.id).length === 0);
  if (empty)
    refuse(`There are no units yet for ${theSide(empty)}. Use \`/unit add\` or \`/unit import\` first.`, "no-units");
}

/** Runs one action on a draft of the battle, and then sees whether it has decided the day. */
export function act<State extends Battle, Rules extends FieldRules, Event>(
  combat: Combat<State, Rules, Event>,
  state: State,
  action: (battle: State) => (Event | FieldEvent)[],
): Ruling<State, Report<Event>> {
  requireFighting(state);
  return revise(state, (battle) => {
    const events = action(battle);
    combat.tidy?.(battle);
    const verdict = battle.verdict ?? combat.judge(battle, "mid-turn");
    if (verdict) battle.verdict = verdict;
    return { events };
  });
}

export function quit(unit: Combatant, gone: "retired" | "broken"): FieldEvent {
  unit.gone = gone;
  return { kind: "quit", unit: named(unit), gone };
}

export function march(unit: Combatant, inches: number): FieldEvent {
  return { kind: "move", unit: named(unit), inches: shift(unit, inches), distance: unit.distance, back: inches < 0 };
}

/** Takes off a loss that was worked out on a real table. */
export function markOff(battle: Battle, unit: Combatant, lost: number): FieldEvent {
  if (lost > unit.strength) refuse(`${plain(unit.name)} has only ${unit.strength} left to lose.`, "too-many-lost");
  unit.strength -= lost;
  // The table's own turns were not counted here, so a latecomer that suffered must have arrived.
  unit.arrives = Math.min(unit.arrives, battle.turn);
  return { kind: "marked", unit: named(unit), lost, left: unit.strength };
}

/** Whether an automatic turn would find nothing left to do. Any dice will serve: a unit acts or not before it rolls. */
export function allHaveActed(combat: Combat, battle: Battle, rules: FieldRules): boolean {
  return combat.play(structuredClone(battle), seeded(0), rules).length === 0;
}

function breakMauled(battle: Battle, otherwiseAt: number): FieldEvent[] {
  const mauled = (unit: Combatant): boolean =>
    (unit.full - unit.strength) * 100 >= unit.full * (unit.levy?.breaksAt ?? otherwiseAt);
  return battle.units.filter((unit) => onField(battle, unit) && mauled(unit)).map((unit) => quit(unit, "broken"));
}

function refill(unit: Combatant): FieldEvent[] {
  const { ammunition } = unit;
  if (!ammunition || ammunition.rounds > 0 || !stands(unit)) return [];
  ammunition.rounds = Math.min(ammunition.pouch, ammunition.reserve);
  ammunition.reserve -= ammunition.rounds;
  if (ammunition.rounds === 0) return [];
  return [{ kind: "refill", unit: named(unit), rounds: ammunition.rounds, reserve: ammunition.reserve }];
}

function passTurn<State extends Battle, Rules extends FieldRules, Event>(
  combat: Combat<State, Rules, Event>,
  battle: State,
  dice: Dice,
  rules: Rules,
  quitsAt: number,
): (Event | FieldEvent)[] {
  const closing = [...(combat.closeTurn?.(battle, dice, rules) ?? []), ...breakMauled(battle, quitsAt)];
  combat.tidy?.(battle);
  const verdict = combat.judge(battle, battle.turn >= battle.turnLimit ? "time-up" : "turn-end");
  if (verdict) {
    battle.verdict = verdict;
    return closing;
  }
  battle.turn += 1;
  delete battle.ready;
  for (const unit of battle.units) unit.acted = [];
  const arrivals = battle.units.filter((unit) => stands(unit) && unit.arrives === battle.turn);
  return [
    ...closing,
    { kind: "turn", turn: battle.turn },
    ...arrivals.map((unit): FieldEvent => ({ kind: "arrival", unit: named(unit) })),
    ...battle.units.flatMap(refill),
    ...(combat.openTurn?.(battle, dice, rules) ?? []),
  ];
}

export function nextTurn<State extends Battle, Rules extends FieldRules, Event>(
  combat: Combat<State, Rules, Event>,
  state: State,
  dice: Dice,
  rules: Rules,
): Ruling<State, Report<Event>> {
  requireArmies(state);
  return act(combat, state, (battle) => passTurn(combat, battle, dice, rules, 100));
}

/** For a side with a live opponent: the turn ends once both have finished, or nobody has anything left to do. */
export function finishTurn(
  combat: Combat,
  state: Battle,
  side: string,
  dice: Dice,
  rules: FieldRules,
): Ruling<Battle, Report<{ kind: string }>> {
  const [own, awaited] = state.sides[0].id === side ? state.sides : [state.sides[1], state.sides[0]];
  if (state.ready === awaited.id || allHaveActed(combat, state, rules)) return nextTurn(combat, state, dice, rules);
  if (state.ready === side) {
    refuse(
      `This turn is waiting for ${theSide(awaited)}. \`/battle auto\` has the bot finish it for them.`,
      "awaiting-enemy",
    );
  }
  return act(combat, state, (battle) => {
    battle.ready = side;
    return [{ kind: "ready", side: own, awaited }];
  });
}

/** Plays up to `turns` turns for both sides. The turn limit ends every battle, so `Infinity` plays it out. */
export function autoTurns<State extends Battle, Rules extends FieldRules, Event>(
  combat: Combat<State, Rules, Event>,
  state: State,
  turns: number,
  dice: Dice,
  rules: Rules,
): Ruling<State, Report<Event>> {
  requireArmies(state);
  return act(combat, state, (battle) => {
    const events: (Event | FieldEvent)[] = [];
    for (let played = 0; played < turns && !battle.verdict; played += 1) {
      events.push(...combat.play(battle, dice, rules), ...passTurn(combat, battle, dice, rules, rules.quitsAt));
    }
    return events;
  });
}

/** Stops the battle as it stands. With no winner named, it is judged as if the last turn had run out. */
export function callBattle<State extends Battle, Rules extends FieldRules, Event>(
  combat: Combat<State, Rules, Event>,
  state: State,
  winner: string | undefined,
  dice: Dice,
  rules: Rules,
): Ruling<State, Report<Event>> {
  return act(combat, state, (battle) => {
    const victor = winner === undefined ? undefined : sideNamed(battle, winner).id;
    const events = combat.settle?.(battle, dice, rules) ?? [];
    const judged = victor ? undefined : combat.judge(battle, "time-up");
    battle.verdict = judged && judged.cause !== "nightfall" ? judged : { winner: victor, cause: "called" };
    return events;
  });
}
