import { sumOf } from "../../rules/arithmetic.ts";
import type { Place } from "../../rules/campaign/theatre.ts";
import { type Box, boxAround, contains, grown, type Point, stations } from "../sketch/geometry.ts";
import { type Label, type Placed, placeLabels } from "../sketch/labels.ts";
import { type Lettering, widthOf } from "../sketch/lettering.ts";
import type { Pen } from "../sketch/sheet.ts";
import { placeSize } from "./map-country.ts";
import { plot, type Survey } from "./map-survey.ts";
import type { Row, Tag } from "./map-tags.ts";

export interface PlaceLabel extends Label {
  place: Place;
}

export interface TagLabel extends Label {
  tag: Tag;
  rows: Row[];
}

export interface Layout {
  /** Spots along every route. */
  lines: Point[];
  compass: Box;
  names: Placed<PlaceLabel>[];
  tags: Placed<TagLabel>[];
  /** Names and tags for which there was no room. */
  leftOff: number;
}

export const tagLettering = { name: { face: "bold", within: 250 }, state: { face: "roman" } } as const;
export const counterRoom = 44;

// More than these could never fit on the sheet, so no time is spent trying them.
const mostNames = 70;
const mostTags = 36;

export function nameLettering({ kind }: Place): Lettering {
  const minor = kind === "wells" || kind === "high-ground" || kind === "camp";
  return { face: minor ? "italic" : "roman", size: minor ? 24 : 26, within: 260, halo: true };
}

export function rowHeight(row: Row): number {
  return row.name ? 54 : 38;
}

function measured(pen: Pen, text: string, lettering: Lettering): number {
  return Math.min(widthOf(pen, text, lettering), lettering.within ?? Number.POSITIVE_INFINITY);
}

function tagLabel(pen: Pen, tag: Tag, beside: Box, brief: boolean): TagLabel {
  const rows = brief ? [tag.brief] : tag.rows;
  const widths = rows.flatMap(({ name = "", state }) => [
    measured(pen, name, tagLettering.name),
    measured(pen, state, tagLettering.state),
  ]);
  return { tag, rows, beside, width: counterRoom + Math.max(...widths) + 10, height: sumOf(rows, rowHeight) + 4 };
}

function emptiestCorner(area: Box, busy: readonly Point[]): Box {
  const [width, height] = [70, 100];
  const corners = [area.y, area.y + area.height - height].flatMap((y) =>
    [area.x + area.width - width, area.x].map((x) => ({ x, y, width, height })),
  );
  const traffic = (corner: Box): number =>
    busy.filter((spot) => contains(grown(corner, 90), boxAround(spot, 0))).length;
  return corners.reduce((best, corner) => (traffic(corner) < traffic(best) ? corner : best));
}

/** Finds room for every name and tag. If the sheet is too full, the smaller forces lose their names first. */
export function layOut(pen: Pen, survey: Survey, places: readonly Place[], tags: readonly Tag[]): Layout {
  const gap = survey.routes.size > 60 ? 48 : 18;
  const lines = [...survey.routes.values()].flatMap(({ path }) => stations(path, gap));
  const compass = emptiestCorner(survey.area, [...lines, ...survey.places.values()]);
  const marks = new Map(
    places.map((place) => {
      const size = place.besiegedSince === undefined ? placeSize : 2 * placeSize;
      return [place.id, boxAround(survey.places.get(place.id) ?? compass, size)];
    }),
  );
  const anchored = tags.slice(0, mostTags).flatMap((tag) => {
    const spot = plot(survey, tag.at);
    return spot ? [{ tag, beside: ("place" in tag.at && marks.get(tag.at.place)) || boxAround(spot, 22) }] : [];
  });
  const taken = [compass, ...marks.values(), ...anchored.map(({ beside }) => beside)];
  const wanted = places.slice(0, mostNames).map((place) => {
    const width = measured(pen, place.name, nameLettering(place));
    return { place, beside: marks.get(place.id) ?? compass, width, height: 26, reach: 112 };
  });
  const names = placeLabels(wanted, { bounds: survey.area, taken, lines });

  const room = { bounds: survey.area, taken: [...taken, ...names.map(({ box }) => grown(box, 4))], lines };
  const forms = anchored.map(({ tag, beside }) => ({
    full: tagLabel(pen, tag, beside, false),
    brief: tagLabel(pen, tag, beside, true),
  }));
  let placed: Placed<TagLabel>[] = [];
  for (const inFull of new Set([1, 0.75, 0.4, 0].map((share) => Math.min(20, Math.floor(forms.length * share))))) {
    const labels = forms.map(({ full, brief }, rank) => ({
      ...(rank < inFull ? full : brief),
      reach: 350,
      opaque: true,
    }));
    placed = placeLabels(labels, room);
    if (placed.length === labels.length) break;
  }
  return { lines, compass, names, tags: placed, leftOff: places.length - names.length + tags.length - placed.length };
}
