import type { MaizarRules } from "../../rules/maizar/rulebook.ts";
import type { Game } from "../../rules/maizar/state.ts";
import type { Passage } from "../../rules/maizar/withdrawal.ts";
import type { Card } from "../card.ts";
import { type News, passageLines } from "./news.ts";
import { reckoningCard } from "./reckoning.ts";
import { tableCard } from "./table-card.ts";

export function statusCard(game: Game, rules: MaizarRules): Card {
  return game.result ? reckoningCard(game, rules) : tableCard(game, rules);
}

/** Every reply in a game is the status card again, with the news on top. */
export function newsCard(game: Game, rules: MaizarRules, news: News, passage?: Passage): Card {
  const card = statusCard(game, rules);
  const lines = [...news.lines, ...(passage ? passageLines(game, passage) : [])];
  if (game.result) return { ...card, text: [news.title, ...lines].join("\n") };
  return { ...card, title: news.title, text: lines.join("\n"), tone: news.tone };
}
