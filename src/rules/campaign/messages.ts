import { Refusal } from "../refusal.ts";
import { plain } from "../wording.ts";
import { grouped, positionOn } from "./atlas.ts";
import { shortDate } from "./calendar.ts";
import { messenger } from "./column.ts";
import { type Day, hideDice, isInTouch, named, tell, tellHeadquarters } from "./day.ts";
import { type Force, fitMen } from "./force.ts";
import { forceWithId, forgetForce } from "./forces.ts";
import { carryOut } from "./instructions.ts";
import { dailyMiles } from "./marches.ts";
import { learn } from "./reports.ts";
import type { CampaignRules } from "./rulebook.ts";
import { sightingKey, sightingOf } from "./scouting.ts";
import { type Rides, ridesToSignals } from "./signals.ts";
import { type Campaign, enemyOf, type Instruction, type Letter, type Side, sideNamed } from "./state.ts";
import { type Position, spotOf } from "./theatre.ts";
import { dayAlong, type Stage, wayBetween } from "./ways.ts";
import { instructionInWords } from "./wording.ts";

function isNewOrder({ contents }: Letter): boolean {
  return contents.kind === "instruction" && contents.instruction.kind === "order";
}

/** A fresh order makes void those written before it, wherever their riders are. */
export function obey(
  campaign: Campaign,
  force: Force,
  instruction: Instruction,
  written: number,
  rules: CampaignRules,
): void {
  carryOut(campaign, force, instruction, rules);
  if (instruction.kind !== "order" || instruction.queued) return;
  const side = sideNamed(campaign, force.side);
  side.letters = side.letters.filter(
    (letter) => letter.force !== force.id || !isNewOrder(letter) || letter.sent >= written,
  );
}

/** The days that headquarters expects a message to take, and the signal station from which its rider starts. */
export interface PostRoad {
  days: number;
  from: Position;
}

export function postRoads(campaign: Campaign, side: Side, rules: CampaignRules): (to: Position) => PostRoad {
  const rides = ridesToSignals(campaign, side, rules);
  return (to) => {
    const ride = rides(to);
    return { days: Math.max(1, Math.ceil(ride?.days ?? 1)), from: { place: ride?.goal ?? side.base } };
  };
}

/** C13. */
export function postRoad(campaign: Campaign, side: Side, to: Position, rules: CampaignRules): PostRoad {
  return postRoads(campaign, side, rules)(to);
}

/** Sends word to a force that is out of touch. Until the turn runs, a new order replaces the one just written. */
export function sendLetter(
  campaign: Campaign,
  side: Side,
  reported: Force,
  contents: Letter["contents"],
  text: string,
  { days, from }: PostRoad,
): number {
  const letter = { force: reported.id, sent: campaign.day, at: from, contents };
  const replaces =
    contents.kind === "instruction" && contents.instruction.kind === "order" && !contents.instruction.queued;
  if (replaces) {
    const isToday = (each: { force: string; sent: number }): boolean =>
      each.force === reported.id && each.sent === campaign.day;
    side.letters = side.letters.filter((each) => !(isToday(each) && isNewOrder(each)));
    side.outbox = side.outbox.filter((each) => !(isToday(each) && each.instruction?.kind === "order"));
  }
  side.letters.push(letter);
  side.outbox.push({
    force: reported.id,
    sent: campaign.day,
    due: campaign.day + days,
    text,
    ...(contents.kind === "instruction" && { instruction: contents.instruction }),
  });
  return days;
}

function isHomeward({ contents }: Letter): boolean {
  return contents.kind === "report" || (contents.kind === "dispatch" && contents.homeward);
}

function deliver(day: Day, side: Side, letter: Letter): void {
  const { campaign } = day;
  const { contents, sent } = letter;
  const force = forceWithId(campaign, letter.force);
  if (contents.kind === "report") {
    learn(campaign, side, contents.findings);
    const last = side.lastReports[letter.force];
    if (!contents.state) {
      if (!force) forgetForce(side, letter.force);
    } else if (!(force && isInTouch(campaign, force)) && sent >= (last?.reportedOn ?? 0))
      side.lastReports[letter.force] = contents.state;
  } else if (contents.kind === "dispatch") {
    const who = force ?? side.lastReports[letter.force];
    const heading = `Dispatch of ${shortDate(campaign, sent)} ${contents.homeward ? "from" : "to"} ${who ? named(who) : "the field"}`;
    tellHeadquarters(day, side.id, "news", `${heading}: “${plain(contents.text)}”`);
  } else if (force) obeyOrReport(day, force, contents.instruction, sent);
}

/** Things may have changed since an instruction was written. */
export function obeyOrReport(day: Day, force: Force, instruction: Instruction, written: number): void {
  try {
    obey(day.campaign, force, instruction, written, day.rules);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    tell(
      day,
      force,
      "decision",
      `${named(force)} could not act on its order of ${shortDate(day.campaign, written)}. ${error.message}`,
    );
  }
}

function passes(stages: readonly Stage[], start: Position, pickets: Map<string, Force[]>, fresh: boolean): boolean {
  if (fresh && pickets.get(sightingKey(start))?.some((enemy) => spotOf(enemy.at) === spotOf(start))) return true;
  return stages.some(({ route, from, to }) => {
    const end = positionOn(route, to);
    const onTheWay = pickets
      .get(`@${route.id}`)
      ?.some(({ at }) => "mile" in at && at.mile !== from && (at.mile - from) * (at.mile - to) <= 0);
    return onTheWay || ("place" in end && pickets.has(end.place));
  });
}

/** The captors read it, and learn where the force that it concerns was. */
function capture(day: Day, side: Side, { contents, force: id }: Letter): void {
  const { campaign } = day;
  const captors = enemyOf(campaign, side.id);
  const subject = contents.kind === "report" ? contents.state : side.lastReports[id];
  const key = subject && sightingKey(subject.at);
  const fresher = key !== undefined && (captors.known.sightings[key]?.day ?? -1) >= (subject?.reportedOn ?? 0);
  if (subject && !fresher)
    captors.known.sightings[sightingKey(subject.at)] = {
      ...sightingOf(day, [subject], "letter"),
      day: subject.reportedOn ?? campaign.day,
    };
  const reading =
    contents.kind === "dispatch"
      ? `It reads: “${plain(contents.text)}”`
      : contents.kind === "instruction" &&
          contents.instruction.kind === "order" &&
          contents.instruction.order.kind !== "convoy" &&
          !contents.instruction.queued
        ? `It tells a force to ${instructionInWords(campaign, contents.instruction)}.`
        : "It shows where one of their forces was.";
  const text = `An enemy messenger has been caught with his letter. ${reading}`;
  const stale = captors.known.news.some(
    (news) => news.text === text && campaign.day - news.day < 2 * day.rules.reportEveryDays,
  );
  if (contents.kind === "dispatch" || !stale)
    tellHeadquarters(day, captors.id, contents.kind === "report" ? "routine" : "news", text);
}

/** One day of a letter's journey. Word of a force's end always gets through, with the survivors. */
function ride(
  day: Day,
  side: Side,
  letter: Letter,
  homeward: Rides,
  pickets: Map<string, Force[]>,
): "arrived" | "riding" | "lost" {
  const { campaign, dice, rules } = day;
  const force = forceWithId(campaign, letter.force);
  const lastWord = letter.contents.kind === "report" && !letter.contents.state;
  if (campaign.instantMessages || (force && isInTouch(campaign, force))) return "arrived";
  const way = isHomeward(letter)
    ? homeward(letter.at)
    : force && wayBetween(campaign, messenger(rules), letter.at, force.at);
  if (!way) return lastWord ? "arrived" : "lost";
  const who = side === campaign.sides[0] ? "An Imperial messenger" : "A messenger of the other side";
  const stages = dayAlong(
    way.legs,
    dailyMiles(day, messenger(rules), (text) => hideDice(day, `${who}: ${text}`)),
  );
  if (!lastWord && passes(stages, letter.at, pickets, letter.sent === campaign.day - 1)) {
    const roll = dice.roll(6, "a messenger passing the enemy");
    hideDice(day, `${who} passes the enemy†: ${roll}`);
    if (roll >= rules.riderCaughtOn) {
      capture(day, side, letter);
      return "lost";
    }
  }
  const last = stages.at(-1);
  if (last) letter.at = positionOn(last.route, last.to);
  return stages.length === way.legs.length && last?.to === way.legs.at(-1)?.to ? "arrived" : "riding";
}

/** C13 and C15: the day begins with its messages. */
export function carryMessages(day: Day): void {
  const { campaign, rules } = day;
  for (const side of campaign.sides.filter(({ letters }) => letters.length > 0)) {
    const homeward = ridesToSignals(campaign, side, rules);
    const enemies = campaign.forces.filter((force) => force.side !== side.id && fitMen(force) > 0);
    const pickets = grouped(enemies, (force) => sightingKey(force.at));
    const fates = grouped(side.letters, (letter) => ride(day, side, letter, homeward, pickets));
    side.letters = fates.get("riding") ?? [];
    for (const letter of fates.get("arrived") ?? []) deliver(day, side, letter);
  }
}
