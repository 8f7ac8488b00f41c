import { DocCursor } from "../../game/document/doc-cursor.ts";
import { Problems } from "../../game/document/problem.ts";
import type { Part } from "../../game/model/chapter.ts";
import type { Game } from "../../game/model/game.ts";
import type { Article, Chapter, Line } from "../article.ts";
import { opening } from "../words/english.ts";

/** About as many characters as fit on a printed page. A row of a table counts as `ROW`. */
const PAGE = 5800;
const ROW = 36;
/** Of a longer text, only the first sentence is set. */
const LONGEST = 340;

/** The rules that are needed most, on one page, each in its author's words. */
export function summaryOf(game: Game, book: readonly Chapter[]): Chapter[] {
  const { roles, methods, budgets, purchases, vocabulary } = game;
  const { actions } = vocabulary.character.traits;
  const root = new DocCursor(game.doc, new Problems());
  const rulesOf = (part: Part): readonly Article[] => book.find((it) => it.part === part)?.articles ?? [];
  const keysOf = (section: string): string[] =>
    root
      .get(section)
      .pairs()
      .map(({ key }) => key);
  const described = (section: string): string[] =>
    keysOf(section).filter((key) => root.get(section).get(key).get("text").present);
  const firm = game.principles.filter(({ origin }) => origin !== "ruling").map(({ key }) => key);
  const wanted: [title: string, Part, keys: (string | undefined)[]][] = [
    ["Rolling", "roll", [...keysOf("dice"), ...game.checks.filter(({ hidden }) => !hidden).map(({ key }) => key)]],
    [
      "A new character",
      "character",
      [methods[0]?.key, ...[...budgets, ...purchases].map(({ key }) => key), ...game.top.map(({ key }) => key)],
    ],
    [
      "In a fight",
      "fights",
      ["initiative", ...firm, "speed", roles.health?.key, "out", ...keysOf("checks"), ...described("procedures")],
    ],
    ["Actions", "fights", actions.filter(({ hidden }) => !hidden).map(({ key }) => key)],
    ["Between fights", "play", actions.filter(({ hidden }) => !hidden).map(({ key }) => key)],
  ];

  let left = PAGE;
  const brief = ({ key, label, text, lines }: Article, chapter: string): Line[] => {
    const total =
      budgets.some((budget) => budget.key === key) && lines[0]?.text.startsWith("You have") && !lines[0].rows;
    const own = text.length > LONGEST ? opening(text) : total ? `${text} ${lines[0]?.text}` : text;
    const words = text ? own : gistOf(lines, chapter);
    left -= words ? label.length + words.length + ROW / 2 : 0;
    return words && left > 0 ? [{ label, text: words }] : [];
  };
  const sections = wanted.map(([label, part, keys]): Article => {
    const rules = rulesOf(part).filter(({ rows }) => !rows);
    // An action and the check that it rolls can share a name, and the action comes later.
    const pick = (key: string | undefined): Article | undefined =>
      label === "Actions"
        ? rules.findLast((it) => it.key === key && it.exact?.includes("steps:"))
        : rules.find((it) => it.key === key);
    return {
      key: label,
      label,
      text: "",
      origin: undefined,
      lines: [...new Set(keys)]
        .flatMap((key) => pick(key) ?? [])
        .flatMap((rule) => brief(rule, book.find((it) => it.part === part)?.label ?? "")),
    };
  });
  const presets = rulesOf("roll")
    .flatMap(({ lines }) => lines)
    .flatMap(({ label, rows }) =>
      label && rows ? { key: label, label, text: "", origin: undefined, lines: [], rows } : [],
    );
  const tables = [...presets, ...(["roll", "fights", "character"] as const).flatMap(rulesOf)].flatMap(
    ({ key, label, rows }) => {
      left -= rows ? (rows.length + 2) * ROW : 0;
      return rows && left > 0 ? { key: `${key} in brief`, label, text: "", origin: undefined, lines: [], rows } : [];
    },
  );
  const articles = [...sections.filter(({ lines }) => lines.length > 0), ...tables];
  return articles.length > 0
    ? [{ label: "The rules on one page", text: "", origin: undefined, part: "summary", articles, entries: [] }]
    : [];
}

/** A rule that has no words of its author's. It is set as far as it runs on as plain sentences, and says where the rest is. */
function gistOf(lines: readonly Line[], chapter: string): string {
  const told: string[] = [];
  const steps = lines.flatMap((line) => (line.text || line.label ? line : (line.lines ?? [])));
  // The presets of an input have a table of their own on this page.
  for (const { label, text, lines = [], rows } of steps.filter((line) => !(line.label && line.rows))) {
    const words = label ? `${label}: ${text}` : text;
    if (lines.length > 0 || rows || text.endsWith(":") || [...told, words].join(" ").length > LONGEST)
      return [...told, `See “${chapter}”${told.length > 0 ? " for the rest" : ""}.`].join(" ");
    told.push(words);
  }
  return told.join(" ");
}
