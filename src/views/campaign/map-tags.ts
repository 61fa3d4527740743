import { sumOf } from "../../rules/arithmetic.ts";
import { shortDate } from "../../rules/campaign/calendar.ts";
import { type Force, fitMen, held, isConvoy, vesselKinds } from "../../rules/campaign/force.ts";
import type { CampaignRules } from "../../rules/campaign/rulebook.ts";
import { type Campaign, enemyOf, imperialSide, type Sighting, sightingsOf } from "../../rules/campaign/state.ts";
import { daysOfFood } from "../../rules/campaign/stores.ts";
import { toUnits } from "../../rules/campaign/tables/stores.ts";
import { type Position, spotOf } from "../../rules/campaign/theatre.ts";
import { count, figure } from "../../rules/wording.ts";
import type { Counter, Device } from "../sketch/counters.ts";
import { inks } from "../sketch/sheet.ts";

/** What the map says of one force or sighting. */
export interface Row {
  counter: Counter;
  name?: string;
  state: string;
  /** Its food is nearly gone. */
  urgent?: boolean;
}

/** All that one side has, or is thought to have, at one spot. */
export interface Tag {
  at: Position;
  /** Where it is marching to. */
  bound?: Position;
  ink: string;
  men: number;
  rows: Row[];
  /** The same in one row, for a crowded map. */
  brief: Row;
}

const mostRows = 3;

export function colours(view: Campaign, side: string): Pick<Counter, "shape" | "ink"> {
  return side === imperialSide(view).id ? { shape: "square", ink: inks.red } : { shape: "diamond", ink: inks.blue };
}

function deviceOf(force: Force): Pick<Counter, "device" | "text"> {
  if (force.depot) return { text: "D" };
  if (isConvoy(force) || force.units.length === 0) {
    return { device: isAfloat(force) ? "boat" : "wheel" };
  }
  if (isAfloat(force)) return { device: "boat" };
  const { arm } = force.units.reduce((largest, unit) => (unit.men > largest.men ? unit : largest));
  const devices: Record<string, Device> = { cavalry: "cavalry", camelry: "cavalry", artillery: "guns" };
  return { device: devices[arm] ?? "infantry" };
}

function isAfloat(force: Force): boolean {
  return vesselKinds.some((kind) => kind !== "trains" && held(force, kind) > 0);
}

function food(days: number): string[] {
  if (!Number.isFinite(days)) return [];
  return [days < 1 ? "no food" : days > 365 ? "1 year+" : count(Math.floor(days), "day")];
}

function forceRow(view: Campaign, force: Force, days: number, rules: CampaignRules): Row {
  const men = fitMen(force);
  const stores = `${figure(Math.round(toUnits(force.supply) * 10) / 10)} Supply`;
  const state = [
    men === 0 || (isConvoy(force) && force.supply > 0) ? stores : figure(men),
    ...food(days),
    ...(force.reportedOn === undefined ? [] : [shortDate(view, force.reportedOn)]),
  ];
  return {
    counter: { ...colours(view, force.side), ...deviceOf(force) },
    name: force.name,
    state: state.join(" · "),
    urgent: days <= rules.warnAheadDays,
  };
}

function forceTag(view: Campaign, first: Force, company: Force[], rules: CampaignRules): Tag {
  const forces = company.toSorted((one, other) => fitMen(other) - fitMen(one));
  const days = forces.map((force) => daysOfFood(view, force, rules));
  const look = colours(view, first.side);
  const together = (from: number, name?: string): Row => {
    const least = Math.min(...days.slice(from));
    const state = [figure(sumOf(forces.slice(from), fitMen)), ...food(least)].join(" · ");
    const text = String(Math.min(99, forces.length - from));
    return { counter: { ...look, text }, name, state, urgent: least <= rules.warnAheadDays };
  };
  const named = forces.length > mostRows ? mostRows - 1 : mostRows;
  const rows = forces.slice(0, named).map((force, index) => forceRow(view, force, days[index] ?? 0, rules));
  if (forces.length > named) rows.push(together(named, `${forces.length - named} more`));
  const brief = forces.length === 1 && rows[0] ? { ...rows[0], name: undefined } : together(0);
  const order = forces[0]?.orders[0];
  const bound = order?.kind === "march" ? order.way[0] : undefined;
  return { at: first.at, bound, ink: look.ink, men: sumOf(forces, fitMen), rows, brief };
}

function sightingTag(view: Campaign, enemy: string, sighting: Sighting): Tag {
  const look = colours(view, enemy);
  const what = sighting.men > 0 ? `about ${figure(sighting.men)}` : "transport";
  const date = shortDate(view, sighting.day);
  const counter = { ...look, hollow: true, text: "?" };
  const rows = [{ counter, name: what, state: `seen ${date}` }];
  return { at: sighting.at, ink: look.ink, men: sighting.men, rows, brief: { counter, state: `${what} · ${date}` } };
}

/** Forces first, the largest leading; then sightings, the newest leading. */
export function tagsOf(view: Campaign, rules: CampaignRules): Tag[] {
  const companies = new Map<string, { first: Force; company: Force[] }>();
  for (const force of view.forces) {
    const key = `${force.side} ${spotOf(force.at)}`;
    const entry = companies.get(key) ?? { first: force, company: [] };
    entry.company.push(force);
    companies.set(key, entry);
  }
  const forces = [...companies.values()].map(({ first, company }) => forceTag(view, first, company, rules));
  // Whoever can see the enemy's real forces has no use for rumours of them.
  const sightings = view.sides.flatMap((side) => {
    const enemy = enemyOf(view, side.id).id;
    if (view.forces.some((force) => force.side === enemy)) return [];
    return sightingsOf(side).map((sighting) => sightingTag(view, enemy, sighting));
  });
  return [...forces.sort((one, other) => other.men - one.men), ...sightings];
}
