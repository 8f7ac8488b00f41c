import type { Article } from "../../../rulebook/article.ts";
import { search, termsOf } from "../../../rulebook/article.ts";
import { bookOf } from "../../../rulebook/book.ts";
import { memo } from "../../../table/memo.ts";
import type { PageLink, PageLinkKind } from "../../../table/pages/markup.ts";
import type { ById } from "../../../table/state/state.ts";
import { useTable } from "../context/table.ts";
import { usePages } from "./use-pages.ts";

/** Something at the table that a search has found. */
export interface Found {
  readonly id: string;
  readonly label: string;
  /** What sort of thing it is, in a word. */
  readonly kind: string;
  readonly excerpt?: string;
  /** How a page links to it. */
  readonly link?: PageLink;
  readonly article?: Article;
}

const MOST_OF_A_KIND = 8;
const bookFor = memo(bookOf);

export function matches(query: string, text: string): boolean {
  return termsOf(query).every((term) => text.toLowerCase().includes(term));
}

/** The pages, sheets, encounters, creatures and rules that this seat may know of, with matching names first. */
export function useFound(query: string): Found[] {
  const { view, game } = useTable();
  const pages = usePages(query);
  const named = (kind: PageLinkKind, word: string, items: ById<{ readonly name: string }>): Found[] =>
    Object.entries(items)
      .filter(([, { name }]) => matches(query, name))
      .map(([id, { name }]) => ({ id, label: name, kind: word, link: { kind, target: name, parts: [] } }));
  const rules = (query.trim() === "" ? [] : search(bookFor(game), termsOf(query))).flatMap(
    ({ label: chapter, articles, entries }) =>
      [...articles, ...entries].map((article): Found => {
        const link = { kind: "rule", target: article.label, parts: [] } as const;
        return { id: `${chapter}/${article.key}`, label: article.label, kind: `Rules: ${chapter}`, link, article };
      }),
  );
  const foundPages = (pages?.ok ? pages.value : []).flatMap(({ id, title, person, excerpt }): Found[] => {
    // The last search's pages show until the next come, and Enter must not open one that no longer matches.
    if (query.trim() !== "" && excerpt === undefined) return [];
    return [
      { id, label: title, kind: person ? "Person" : "Page", excerpt, link: { kind: "page", target: title, parts: [] } },
    ];
  });
  const tables = game.vocabulary.randomTables.filter(({ open }) => open || view.gm);
  const byName = (a: Found, b: Found): number => Number(matches(query, b.label)) - Number(matches(query, a.label));
  const kinds = [
    foundPages,
    named("sheet", "Sheet", view.actors),
    named("table", "Random table", Object.fromEntries(tables.map(({ key, label }) => [key, { name: label }]))),
    named("scene", "Scene", view.gm?.scenes ?? {}),
    named("encounter", "Encounter", view.gm?.encounters ?? {}),
    rules,
  ];
  return kinds.flatMap((some) => some.sort(byName).slice(0, MOST_OF_A_KIND)).sort(byName);
}
