import { longDate } from "../../rules/campaign/calendar.ts";
import type { CampaignRules } from "../../rules/campaign/rulebook.ts";
import type { Campaign } from "../../rules/campaign/state.ts";
import type { Position } from "../../rules/campaign/theatre.ts";
import { count, figure, shortened } from "../../rules/wording.ts";
import type { Picture } from "../card.ts";
import { counter } from "../sketch/counters.ts";
import { bearing, centreOf, distance, stepped } from "../sketch/geometry.ts";
import { leader, type Placed } from "../sketch/labels.ts";
import { write } from "../sketch/lettering.ts";
import { border, cartouche, compass, scaleBar } from "../sketch/margins.ts";
import { inks, type Pen, picture, sheetWidth } from "../sketch/sheet.ts";
import { arrow, rectangle } from "../sketch/strokes.ts";
import { drawPlace, drawRoutes, drawScenery, drawSiege } from "./map-country.ts";
import { drawKey, keyHeight, keyOf } from "./map-key.ts";
import {
  counterRoom,
  type Layout,
  layOut,
  nameLettering,
  rowHeight,
  type TagLabel,
  tagLettering,
} from "./map-layout.ts";
import { plot, type Survey, surveyOf } from "./map-survey.ts";
import { colours, type Tag, tagsOf } from "./map-tags.ts";

const edge = 24;
const headHeight = 132;

export function surveyFor(view: Campaign): Survey {
  return surveyOf(view, { x: edge, y: headHeight }, sheetWidth - 2 * edge);
}

/** The theatre as its reader knows it. `view` is a projection, so nothing hidden can reach the sheet. */
export function campaignMap(view: Campaign, rules: CampaignRules): Picture {
  const survey = surveyFor(view);
  const tags = tagsOf(view, rules);
  const key = keyOf(view);
  const foot = { ...survey.area, y: headHeight + survey.area.height + 4, height: keyHeight(key) };
  const listing = tags.flatMap(({ at, rows }) =>
    rows.map((row) => `${row.name}, ${whereabouts(view, at)}: ${row.state}`),
  );
  return picture({
    name: "campaign-map.png",
    alt: shortened(`Sketch map of ${view.title} on ${longDate(view)}. ${listing.join(". ")}`, 1000),
    sketch: listing.slice(0, 40).join("\n"),
    width: sheetWidth,
    height: foot.y + foot.height + edge,
    draw(pen) {
      const layout = layOut(pen, survey, view.places, tags);
      border(pen);
      cartouche(
        pen,
        { x: 30, y: 30, width: 610, height: 96 },
        view.title,
        `${longDate(view)} · day ${figure(view.day)}`,
      );
      scaleBar(pen, { x: 664, y: 54, width: 200, height: 44 }, survey.pixelsPerMile);
      compass(pen, { x: centreOf(layout.compass).x, y: layout.compass.y + 64 });
      drawScenery(
        pen,
        survey,
        view.places,
        [...layout.lines, ...survey.places.values()],
        layout.names.map(({ box }) => box),
      );
      drawRoutes(pen, survey);
      drawMarks(pen, view, survey, layout);
      const leftOff = layout.leftOff > 0 ? ` No room for ${count(layout.leftOff, "label")}.` : "";
      drawKey(pen, foot, key, `Fit men · days of food · date of last word.${leftOff}`);
    },
  });
}

function whereabouts(view: Campaign, at: Position): string {
  if ("place" in at) return `at ${view.places.find(({ id }) => id === at.place)?.name}`;
  return `on ${view.routes.find(({ id }) => id === at.route)?.name}`;
}

function drawMarks(pen: Pen, view: Campaign, survey: Survey, layout: Layout): void {
  for (const label of layout.tags) leader(pen, label, label.tag.ink, 0);
  for (const label of layout.names) leader(pen, label, inks.sepia);
  for (const place of view.places) {
    const spot = survey.places.get(place.id);
    if (!spot) continue;
    if (place.besiegedSince !== undefined) drawSiege(pen, spot);
    drawPlace(pen, place, spot, place.holder && colours(view, place.holder).ink);
  }
  for (const { tag } of layout.tags) drawOnTheMarch(pen, survey, tag);
  for (const { place, box } of layout.names)
    write(pen, place.name, { ...centreOf(box), x: box.x }, nameLettering(place));
  for (const label of layout.tags) drawTag(pen, label);
}

function drawOnTheMarch(pen: Pen, survey: Survey, tag: Tag): void {
  const spot = plot(survey, tag.at);
  if (!spot || "place" in tag.at) return;
  const goal = tag.bound && plot(survey, tag.bound);
  if (goal && distance(spot, goal) > 50) {
    const heading = spot.angle + (Math.cos(bearing(spot, goal) - spot.angle) < 0 ? Math.PI : 0);
    arrow(pen, [spot, stepped(spot, heading, 40)], { ink: tag.ink });
  }
  const { shape, ink, hollow } = tag.brief.counter;
  counter(pen, spot, { shape, ink, hollow, size: 20 });
}

function drawTag(pen: Pen, { tag, rows, box }: Placed<TagLabel>): void {
  const rumour = tag.brief.counter.hollow;
  rectangle(pen, box, { fill: inks.card, ink: tag.ink, weight: 1.5, dash: rumour ? [6, 6] : [] });
  let top = box.y + 2;
  for (const row of rows) {
    const [x, middle] = [box.x + counterRoom, top + rowHeight(row) / 2];
    const y = row.name ? middle + 13 : middle;
    counter(pen, { x: box.x + counterRoom / 2, y: middle }, { ...row.counter, size: 31 });
    if (row.name) write(pen, row.name, { x, y: middle - 13 }, { ...tagLettering.name, ink: tag.ink });
    if (row.urgent) {
      rectangle(
        pen,
        { x: x - 3, y: y - 13, width: box.width - counterRoom, height: 26 },
        { fill: inks.black, weight: 0 },
      );
    }
    write(pen, row.state, { x, y }, { ...tagLettering.state, ink: row.urgent ? inks.card : inks.black });
    top += rowHeight(row);
  }
}
