import { nameKey } from "../formula/suggest.ts";
import type { About } from "../game/model/about.ts";

/** One line of a rule's working, such as a cost or a step. */
export interface Line {
  readonly label?: string;
  readonly text: string;
  readonly origin?: About["origin"];
  /** The rule's own words about it. */
  readonly note?: string;
  readonly lines?: readonly Line[];
  /** Its `lines` happen in order. */
  readonly numbered?: boolean;
}

export interface Article extends Pick<About, "key" | "label" | "text" | "origin"> {
  /** An entry's fields, which are set in one line. */
  readonly stats?: readonly Line[];
  readonly lines: readonly Line[];
  readonly rows?: readonly { readonly key: string; readonly result: string }[];
}

export interface Chapter extends Pick<About, "label" | "text" | "origin"> {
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

function wordsOf({ label, text, origin, stats = [], lines, rows = [] }: Article): string {
  const ofLine = (line: Line): string =>
    [line.label, line.text, line.note, ...(line.lines ?? []).map(ofLine)].join(" ");
  return [label, text, origin, ...[...stats, ...lines].map(ofLine), ...rows.flatMap(Object.values)].join(" ");
}
