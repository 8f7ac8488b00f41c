import type { Game } from "../game/model/game.ts";
import type { Article, Chapter } from "./article.ts";
import { bookOf } from "./book.ts";
import { blankSheetOf } from "./extras/blank-sheet.ts";
import { oddsArticles } from "./extras/charts.ts";
import { examplesByPart } from "./extras/examples.ts";
import { summaryOf } from "./extras/summary.ts";
import { Phrases } from "./words/phrases.ts";

/** The whole book: the rules, with charts and worked examples among them, and then a summary and a blank sheet. */
export function rulebookOf(game: Game): Chapter[] {
  const rules = bookOf(game);
  const examples = examplesByPart(Phrases.of(game), rules);
  const extras = ({ part }: Chapter): Article[] => [
    ...(part === "roll" ? oddsArticles(game) : []),
    ...([...examples].find(([each]) => each === part)?.[1] ?? []),
  ];
  return [
    ...rules.map((chapter) => ({ ...chapter, articles: [...chapter.articles, ...extras(chapter)] })),
    ...summaryOf(game, rules),
    blankSheetOf(game),
  ];
}
