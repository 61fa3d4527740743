import { otherEnd, perList, routeNamed, routesFrom } from "./atlas.ts";
import { type Position, type Route, spotOf, type Theatre } from "./theatre.ts";

/** A way of getting about. Journeys are remembered by traveller, so the same one should be the same object. */
export interface Traveller {
  may(route: Route): boolean;
  /** Miles in a usual day. `onward` is from the route's `from` end towards its `to` end. */
  speed(route: Route, onward: boolean): number;
}

/** A stretch of one route, between two of its mileposts. */
export interface Leg {
  route: Route;
  from: number;
  to: number;
}

export interface Way {
  legs: Leg[];
  /** On usual dice. */
  days: number;
}

type Signposts = Map<string, { days: number; next?: Route }>;

const remembered = perList((_routes: Route[]) => new Map<Traveller, Map<string, Signposts>>());

export function milesOf(leg: Leg): number {
  return Math.abs(leg.to - leg.from);
}

export function daysOver(leg: Leg, traveller: Traveller): number {
  // House rules can bring a pace to nothing, and a journey must still have a length.
  return milesOf(leg) / Math.max(0.1, traveller.speed(leg.route, leg.to > leg.from));
}

function wholeLeg(route: Route, start: string): Leg {
  return route.from === start ? { route, from: 0, to: route.miles } : { route, from: route.miles, to: 0 };
}

/** Dijkstra's method: from every place, the days to `goal` and the route to take. */
function signpostsTo(theatre: Theatre, traveller: Traveller, goal: string): Signposts {
  const byTraveller = remembered(theatre.routes);
  const byGoal = byTraveller.get(traveller) ?? new Map<string, Signposts>();
  byTraveller.set(traveller, byGoal);
  const known = byGoal.get(goal);
  if (known) return known;
  const posts: Signposts = new Map([[goal, { days: 0 }]]);
  const open = new Map([[goal, 0]]);
  while (open.size > 0) {
    const [place, days] = [...open].reduce((best, entry) => (entry[1] < best[1] ? entry : best));
    open.delete(place);
    for (const route of routesFrom(theatre, place).filter(traveller.may)) {
      const start = otherEnd(route, place);
      const total = days + daysOver(wholeLeg(route, start), traveller);
      if (total >= (posts.get(start)?.days ?? Number.POSITIVE_INFINITY)) continue;
      posts.set(start, { days: total, next: route });
      open.set(start, total);
    }
  }
  byGoal.set(goal, posts);
  return posts;
}

/** The places next to a position, each with the leg that leads to it. */
export function gatesOf(theatre: Theatre, position: Position): { place: string; leg?: Leg }[] {
  if ("place" in position) return [{ place: position.place }];
  const route = routeNamed(theatre, position.route);
  return [
    { place: route.from, leg: { route, from: position.mile, to: 0 } },
    { place: route.to, leg: { route, from: position.mile, to: route.miles } },
  ];
}

/** The quickest way. A traveller can always get off the route that it is on, even one now closed to it. */
export function wayBetween(theatre: Theatre, traveller: Traveller, from: Position, to: Position): Way | undefined {
  if (spotOf(from) === spotOf(to)) return { legs: [], days: 0 };
  if ("route" in from && "route" in to && from.route === to.route) {
    const leg = { route: routeNamed(theatre, from.route), from: from.mile, to: to.mile };
    return { legs: [leg], days: daysOver(leg, traveller) };
  }
  let best: Way | undefined;
  for (const entry of gatesOf(theatre, to)) {
    if (entry.leg && !traveller.may(entry.leg.route)) continue;
    const last = entry.leg && { route: entry.leg.route, from: entry.leg.to, to: entry.leg.from };
    const posts = signpostsTo(theatre, traveller, entry.place);
    for (const exit of gatesOf(theatre, from)) {
      const between = posts.get(exit.place)?.days;
      if (between === undefined) continue;
      const days = between + (exit.leg ? daysOver(exit.leg, traveller) : 0) + (last ? daysOver(last, traveller) : 0);
      if (best && days >= best.days) continue;
      best = { days, legs: [exit.leg, ...followed(posts, exit.place), last].filter((leg) => leg !== undefined) };
    }
  }
  return best;
}

function followed(posts: Signposts, start: string): Leg[] {
  const legs: Leg[] = [];
  let place = start;
  for (let route = posts.get(place)?.next; route; route = posts.get(place)?.next) {
    legs.push(wholeLeg(route, place));
    place = otherEnd(route, place);
  }
  return legs;
}

/** The way through each of these points in turn. */
export function wayThrough(
  theatre: Theatre,
  traveller: Traveller,
  from: Position,
  points: Position[],
): Way | undefined {
  const whole: Way = { legs: [], days: 0 };
  let start = from;
  for (const point of points) {
    const way = wayBetween(theatre, traveller, start, point);
    if (!way) return undefined;
    whole.legs.push(...way.legs);
    whole.days += way.days;
    start = point;
  }
  return whole;
}

/** A leg with the times of day, from 0 to 1, at which it is begun and ended. */
export interface Stage extends Leg {
  begun: number;
  ended: number;
}

/** As much of these legs as a day allows. `milesToday` is asked only about legs that are reached. */
export function dayAlong(legs: readonly Leg[], milesToday: (leg: Leg) => number): Stage[] {
  const stages: Stage[] = [];
  let time = 0;
  for (const leg of legs) {
    const speed = time < 1 - 1e-9 ? milesToday(leg) : 0;
    if (speed <= 0) break;
    const ended = time + milesOf(leg) / speed;
    if (ended > 1 + 1e-9) {
      const to = leg.from + Math.sign(leg.to - leg.from) * speed * (1 - time);
      return [...stages, { route: leg.route, from: leg.from, to, begun: time, ended: 1 }];
    }
    stages.push({ route: leg.route, from: leg.from, to: leg.to, begun: time, ended: Math.min(1, ended) });
    time = ended;
  }
  return stages;
}
