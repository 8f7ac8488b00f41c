import { nameKey } from "../formula/suggest.ts";
import type { About } from "../game/model/about.ts";
import type { Part } from "../game/model/chapter.ts";
import type { Markup } from "./pages/markup.ts";

export interface Row {
  readonly key: string;
  readonly result: string;
}

/** A sentence or two of how a rule works. */
export interface Line {
  /** The name of a part of the rule, such as an outcome. */
  readonly label?: string;
  readonly text: string;
  /** The part of `text` that its author wrote, which is all that a brief book keeps. */
  readonly own?: string;
  readonly origin?: About["origin"];
  readonly lines?: readonly Line[];
  /** Its `lines` happen in order. */
  readonly numbered?: boolean;
  readonly rows?: readonly Row[] | undefined;
}

export interface Article extends Pick<About, "key" | "label" | "text" | "origin"> {
  /** An entry's fields, which are set in one line. */
  readonly stats?: readonly Line[];
  readonly lines: readonly Line[];
  readonly rows?: readonly Row[];
  /** Sentences that only repeat the author's words, and are folded away with `exact`. */
  readonly fine?: readonly Line[];
  /** The rule as its file has it. */
  readonly exact?: string;
  readonly isExample?: true;
  /** It only keeps a count for other rules, and a brief book folds it away. */
  readonly isBookkeeping?: boolean;
  /** A chart, or any other part that is not sentences. */
  readonly figure?: Markup;
}

export interface Chapter extends Pick<About, "label" | "text" | "origin"> {
  /** Which of the usual chapters it is, if it is one. The author's own have Markdown for their text. */
  readonly part?: Part | "author" | "summary" | "sheet";
  readonly articles: readonly Article[];
  /** Short articles, which are set in columns after the others. */
  readonly entries: readonly Article[];
}

/** What a sheet knows of a rule that it links to. */
export type Mention = Pick<About, "text" | "origin"> & { readonly key?: string };

/** Finds a rule's article. Matching text outranks a matching name, because names repeat across chapters. */
export function findArticle(book: readonly Chapter[], { key = "", text }: Mention): Article | undefined {
  const all = book.flatMap(({ articles, entries }) => [...articles, ...entries]);
  const named = all.filter((article) => nameKey(article.key) === nameKey(key));
  const same = (article: Article): boolean => article.text === text;
  return named.find(same) ?? (text ? all.find(same) : undefined) ?? named[0];
}

export function termsOf(query: string): string[] {
  return query
    .toLowerCase()
    .split(/[\s_]+/)
    .filter(Boolean);
}

/** The articles that have every term. Those that have them in their name come first in their chapter. */
export function search(book: readonly Chapter[], terms: readonly string[]): Chapter[] {
  const has = (text: string): boolean => terms.every((term) => text.toLowerCase().includes(term));
  const named = ({ label }: Article): number => Number(has(label));
  const chapters = book.flatMap((chapter) => {
    const matching = (articles: readonly Article[]): Article[] =>
      articles.filter((each) => has(`${chapter.label} ${wordsOf(each)}`)).sort((a, b) => named(b) - named(a));
    const found = { ...chapter, articles: matching(chapter.articles), entries: matching(chapter.entries) };
    return found.articles.length + found.entries.length > 0 || has(chapter.text) ? found : [];
  });
  const best = ({ articles, entries }: Chapter): number => Number([...articles, ...entries].some(named));
  return chapters.sort((a, b) => best(b) - best(a));
}

function wordsOf({ label, text, origin, stats = [], lines, fine = [], rows = [] }: Article): string {
  const ofRows = (some: readonly Row[] = []): string => some.flatMap(Object.values).join(" ");
  const ofLine = (line: Line): string =>
    [line.label, line.text, ofRows(line.rows), ...(line.lines ?? []).map(ofLine)].join(" ");
  return [label, text, origin, ...[...stats, ...lines, ...fine].map(ofLine), ofRows(rows)].join(" ");
}
