import {
  type Box,
  boxAround,
  centreOf,
  contains,
  distance,
  grown,
  nearestIn,
  overlap,
  type Point,
  type Size,
} from "./geometry.ts";
import type { Pen } from "./sheet.ts";
import { line } from "./strokes.ts";

export interface Label extends Size {
  /** The mark that it names. */
  beside: Box;
  /** The furthest that it may stray from its mark before it is better left out. */
  reach?: number;
}

export interface Room {
  bounds: Box;
  /** What no label may cover: marks, counters, the cartouche. */
  taken: readonly Box[];
  /** Spots along lines, which a label covers only if it must. */
  lines?: readonly Point[];
}

export type Placed<Item> = Item & { box: Box };

const clearance = 3;
const gaps = [4, 16, 32, 52, 76, 104, 136, 176, 224, 280, 350, 440];

// In the order that a draughtsman tries them: right, left, above, below, the corners, then between.
const directions: readonly [number, number][] = [
  [1, 0],
  [-1, 0],
  [0, -1],
  [0, 1],
  [1, -1],
  [1, 1],
  [-1, -1],
  [-1, 1],
  [0.5, -1],
  [0.5, 1],
  [-0.5, -1],
  [-0.5, 1],
  [1, -0.5],
  [1, 0.5],
  [-1, -0.5],
  [-1, 0.5],
];

/**
 * Gives each label, in order of importance, the nearest free spot by its mark. No two overlap, and none covers what is
 * taken or leaves the bounds. A label with nowhere to go is left out.
 */
export function placeLabels<Item extends Label>(labels: readonly Item[], room: Room): Placed<Item>[] {
  const taken = [...room.taken];
  const placed: Placed<Item>[] = [];
  for (const label of labels) {
    const box = bestSpot(label, { ...room, taken });
    if (!box) continue;
    taken.push(grown(box, clearance));
    placed.push({ ...label, box });
  }
  return placed;
}

function bestSpot(label: Label, { bounds, taken, lines = [] }: Room): Box | undefined {
  let best: { box: Box; cost: number } | undefined;
  for (const gap of gaps) {
    if (gap > (label.reach ?? gap) || (best && best.cost <= gap)) break;
    for (const [rank, direction] of directions.entries()) {
      const box = spotBeside(label, direction, gap);
      if (!contains(bounds, box) || taken.some((other) => overlap(box, other))) continue;
      const cost = gap + rank / 2 + 9 * covered(box, lines);
      if (!best || cost < best.cost) best = { box, cost };
    }
  }
  return best?.box;
}

function spotBeside({ beside, width, height }: Label, [across, down]: [number, number], gap: number): Box {
  const { x, y } = centreOf(beside);
  const centre = {
    x: x + across * ((beside.width + width) / 2 + gap),
    y: y + down * ((beside.height + height) / 2 + gap),
  };
  return boxAround(centre, width, height);
}

function covered(box: Box, spots: readonly Point[]): number {
  let count = 0;
  for (const { x, y } of spots) if (x > box.x && x < box.x + box.width && y > box.y && y < box.y + box.height) count++;
  return count;
}

/** Ties a label to its mark with a thin line, unless it stands within `near` of it. */
export function leader(pen: Pen, { box, beside }: Placed<Label>, ink: string, near = 18): void {
  const from = nearestIn(box, centreOf(beside));
  const to = nearestIn(beside, from);
  if (distance(from, to) > near) line(pen, [from, to], { ink, weight: 1.5 });
}
