import type { Origin } from "../../game/model/about.ts";
import { ORIGINS } from "../../game/model/about.ts";
import type { Game } from "../../game/model/game.ts";
import type { Article, Chapter, Line, Row } from "../article.ts";
import { markdownMarkup } from "./markdown.ts";
import { type Markup, tag } from "./markup.ts";

const MEANINGS: Readonly<Record<Origin, string>> = {
  written: "by the game’s designer",
  ruling: "on something left unclear",
  inherited: "from a parent system",
  added: "to fill a gap, or as a house rule",
};
/** Entries are set as a table when there are this many alike, and no value of theirs is longer. */
const TABLE_FROM = 4;
const LONGEST_CELL = 48;
const MOST_COLUMNS = 9;
/** So few that one table does for all. */
const FEW_COLUMNS = 4;

export function chapterId(index: number): string {
  return `chapter-${index + 1}`;
}

/** The credit, and what the marks of origin mean, if the book has any. */
export function forewordMarkup(game: Game, book: readonly Chapter[]): Markup {
  const used = new Set(
    book.flatMap((chapter) => [chapter, ...chapter.articles, ...chapter.entries]).map(({ origin }) => origin),
  );
  const key = ORIGINS.filter((origin) => used.has(origin)).map((origin) =>
    tag("span", {}, originMark(origin), ` ${MEANINGS[origin]}`),
  );
  return tag(
    "div.rulebook-foreword",
    {},
    game.credit && tag("p", {}, tag("i", {}, game.credit)),
    key.length > 0 && tag("p.rulebook-key", {}, key),
  );
}

/** `sought` is the article that the reader came for. */
export function chapterMarkup(chapter: Chapter, index: number, sought?: Article): Markup {
  const { label, text, origin, part, articles, entries } = chapter;
  const set = (article: Article): Markup => articleMarkup(article, article === sought);
  const { tables, loose } = tabulated(entries);
  return tag(
    `section.rulebook-chapter${part ? `.part-${part}` : ""}`,
    { id: chapterId(index) },
    tag("div.rulebook-heading", {}, tag("h2", { tabindex: -1 }, label), originMark(origin)),
    part === "author" ? tag("div.rulebook-prose", {}, markdownMarkup(text)) : text && tag("p.rulebook-lead", {}, text),
    articles.length > 0 && tag("div.rulebook-articles", {}, articles.map(set)),
    tables.map((some) => entryTable(label, some, sought)),
    loose.length > 0 && tag("div.rulebook-entries", {}, loose.map(set)),
  );
}

function articleMarkup(article: Article, isSought: boolean): Markup {
  const { label, text, origin, stats = [], lines, rows, figure, isExample } = article;
  return tag(
    `article.rulebook-article${isExample ? ".rulebook-example" : ""}${isSought ? ".sought" : ""}`,
    {},
    label &&
      tag(
        "div.rulebook-heading",
        {},
        tag("h3", {}, label),
        isExample ? tag("span.rulebook-origin", {}, "example") : originMark(origin),
      ),
    text && tag("p", {}, text),
    stats.length > 0 &&
      tag(
        "p.rulebook-stats",
        {},
        stats.map((stat, at) => [at > 0 && " · ", tag("b", {}, stat.label), stat.text !== "yes" && ` ${stat.text}`]),
      ),
    lines.length > 0 && tag("div.rulebook-lines", {}, paragraphs(lines, isExample)),
    rows && rowsTable(rows, label),
    figure,
    exactMarkup(article),
  );
}

function exactMarkup({ fine = [], exact, isBookkeeping }: Article): Markup | false {
  const summary = tag("summary", {}, isBookkeeping ? "Bookkeeping" : "Exact rule");
  const sentences = fine.length > 0 && tag("div.rulebook-lines", {}, paragraphs(fine));
  return Boolean(exact || sentences) && tag("details", {}, summary, sentences, exact && tag("pre", {}, exact));
}

/** Plain sentences run together into paragraphs. */
function paragraphs(lines: readonly Line[], isEachAlone = false): Markup[] {
  const isPlain = (line?: Line): boolean =>
    line !== undefined && !line.label && !line.lines?.length && !line.rows && !isEachAlone;
  const runs: Line[][] = [];
  for (const line of lines) {
    const last = runs.at(-1);
    if (last && isPlain(last.at(-1)) && isPlain(line)) last.push(line);
    else runs.push([line]);
  }
  return runs.flatMap(([first, ...others]) =>
    first ? lineMarkup({ ...first, text: [first, ...others].map(({ text }) => text).join(" ") }) : [],
  );
}

function lineMarkup({ label, text, origin, lines = [], numbered, rows }: Line): Markup[] {
  const inner = numbered
    ? tag(
        "ol",
        {},
        lines.map((line) => tag("li", {}, lineMarkup(line))),
      )
    : tag("div.rulebook-part", {}, paragraphs(lines));
  return [
    ...(label || text
      ? [
          tag(
            "p",
            {},
            label && [tag("b", {}, text ? `${label}.` : label), " "],
            text,
            origin && [" ", originMark(origin)],
          ),
        ]
      : []),
    ...(rows ? [rowsTable(rows)] : []),
    ...(lines.length > 0 ? [inner] : []),
  ];
}

function rowsTable(rows: readonly Row[], label?: string): Markup {
  return tag(
    "table.rulebook-rows",
    { "aria-label": label },
    tag(
      "tbody",
      {},
      rows.map(({ key, result }) => tag("tr", {}, tag("th", { scope: "row" }, key), tag("td", {}, result))),
    ),
  );
}

function originMark(origin: Origin | undefined): Markup | undefined {
  return origin && tag(`span.rulebook-origin.${origin}`, { title: MEANINGS[origin] }, origin);
}

/** Sorts entries into tables of those that are alike, such as weapons and armor, and those that fit in none. */
function tabulated(entries: readonly Article[]): { tables: Article[][]; loose: Article[] } {
  const fits = entries.filter(
    ({ stats = [], lines, rows }) =>
      lines.length === 0 && !rows && stats.every(({ text }) => text.length <= LONGEST_CELL),
  );
  const count = (label: string | undefined): number =>
    fits.filter(({ stats }) => stats?.some((it) => it.label === label)).length;
  // An entry goes by the most common of its columns that the others do not nearly all have.
  const telling = columnsOf(fits)
    .map((label) => ({ label, count: count(label) }))
    .filter((it, _, all) => all.length > FEW_COLUMNS && it.count < fits.length * 0.7 && it.count >= TABLE_FROM)
    .sort((one, other) => other.count - one.count);
  const kinds = new Map<string | undefined, Article[]>();
  for (const entry of fits) {
    const kind = telling.find(({ label }) => entry.stats?.some((it) => it.label === label))?.label;
    if (!kinds.get(kind)?.push(entry)) kinds.set(kind, [entry]);
  }
  const isWorthIt = fits.filter(({ stats }) => stats?.length).length * 2 > entries.length;
  const tables = [...kinds.values()].filter(
    (some) => isWorthIt && some.length >= TABLE_FROM && columnsOf(some).length <= MOST_COLUMNS,
  );
  const set = new Set(tables.flat());
  return { tables, loose: entries.filter((entry) => !set.has(entry)) };
}

function columnsOf(entries: readonly Article[]): (string | undefined)[] {
  return [...new Set(entries.flatMap(({ stats = [] }) => stats.map(({ label }) => label)))];
}

function entryTable(title: string, entries: readonly Article[], sought: Article | undefined): Markup {
  const columns = columnsOf(entries);
  const [shared, ...others] = new Set(entries.map(({ origin }) => origin));
  const isMixed = others.length > 0;
  const row = (entry: Article): Markup =>
    tag(
      `tr.rulebook-entry${entry === sought ? ".sought" : ""}`,
      {},
      tag(
        "th",
        { scope: "row" },
        tag("b", {}, entry.label),
        isMixed && entry.origin && [" ", originMark(entry.origin)],
        entry.text && tag("span", {}, ` ${entry.text}`),
        exactMarkup(entry),
      ),
      columns.map((column) => tag("td", {}, entry.stats?.find(({ label }) => label === column)?.text ?? "–")),
    );
  const head = tag(
    "thead",
    {},
    tag(
      "tr",
      {},
      tag("th", { scope: "col" }, "Name", !isMixed && shared && [" · all ", originMark(shared)]),
      columns.map((label) => tag("th", { scope: "col" }, label)),
    ),
  );
  return tag(
    "div.rulebook-table",
    { role: "group", "aria-label": title, tabindex: 0 },
    tag("table", {}, head, tag("tbody", {}, entries.map(row))),
  );
}
