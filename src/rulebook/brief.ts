// A book in its author's own words, with the sentences that are made from formulas folded away.
import type { DocCursor } from "../game/document/doc-cursor.ts";
import type { Article, Chapter, Line } from "./article.ts";
import type { Phrases } from "./words/phrases.ts";

/** An article as its author's words alone, unless those are for options that the table has changed. */
export function briefly(article: Article, rule: DocCursor, say: Phrases): Article {
  if (!article.text || say.changedOptions(rule).length > 0) return article;
  return { ...article, lines: say.game.hasBriefRulebook ? ownWords(article.lines) : [], fine: article.lines };
}

/** What the author says of a rule's parts. A named part that has no words of theirs stays whole. */
export function ownWords(lines: readonly Line[]): Line[] {
  return lines.flatMap((line) => {
    if (line.own) return { ...line, text: line.own, lines: ownWords(line.lines ?? []) };
    return line.label ? line : ownWords(line.lines ?? []);
  });
}

/** Gathers a chapter's bookkeeping into one folded article, at its end. */
export function withBookkeepingFolded(chapter: Chapter): Chapter {
  const folded = chapter.articles.filter(({ isBookkeeping }) => isBookkeeping);
  if (folded.length === 0) return chapter;
  const fine = folded.map(({ label, text, origin, lines, fine = lines }) => ({ label, text, origin, lines: fine }));
  const all = { key: "bookkeeping", label: "", text: "", origin: undefined, lines: [], fine, isBookkeeping: true };
  return { ...chapter, articles: [...chapter.articles.filter(({ isBookkeeping }) => !isBookkeeping), all] };
}
