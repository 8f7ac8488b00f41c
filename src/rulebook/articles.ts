// Each kind of rule as an article.

import { renderValue } from "../formula/explain/render.ts";
import { sameName } from "../formula/suggest.ts";
import { DocCursor } from "../game/document/doc-cursor.ts";
import { readAbout } from "../game/load/about.ts";
import type { About } from "../game/model/about.ts";
import { labelOf } from "../game/model/about.ts";
import type { Encounter } from "../game/model/encounter.ts";
import type { Option } from "../game/model/option.ts";
import type { RandomTable, RowResult } from "../game/model/random.ts";
import type { EntityType } from "../game/model/sheet/entity-type.ts";
import type { GameTable } from "../game/model/table.ts";
import type { Article, Line } from "./article.ts";
import { briefly } from "./brief.ts";
import { shown } from "./format.ts";
import { inSentence, listed, sentence } from "./words/english.ts";
import { linesOf } from "./words/lines.ts";
import { modifierText } from "./words/modifiers.ts";
import type { Phrases } from "./words/phrases.ts";
import { exactly } from "./words/plain.ts";
import { statsOf } from "./words/stats.ts";

const TRAITS = ["modifiers", "reactions", "actions", "action"];
/** Of an action that its author has put in words, only these are set beside them. */
const TERMS = ["range", "cost", "during"];

/** The short forms of a field and of a track, which store a number and work nothing out. */
const STORING = ["type", "max"];

export function wordsAlone({ key, label, text, origin }: About): Article {
  return { key, label, text, origin, lines: [] };
}

/** `short` is the key that a rule's short form stands for. Nothing, if the table's options switch the rule off. */
export function ruleArticle(cursor: DocCursor, outer: Phrases, short?: string, only?: readonly string[]): Article[] {
  const pairs = short && cursor.doc && !cursor.isMap ? [{ key: short, value: cursor.doc }] : undefined;
  const rule = pairs ? new DocCursor({ kind: "map", pairs }, cursor.problems, cursor.key) : cursor;
  const say = outer.inside(rule);
  if (!say.applies(rule)) return [];
  const lines = [...linesOf(rule, say, only), ...changedOptions(rule, say)];
  const about = readAbout(cursor);
  // What a track says when it runs out is often the best account of it.
  const spent =
    !about.text && rule.get("resets").present && !rule.get("spent").text()?.includes("{") && rule.get("spent").text();
  const article = {
    ...wordsAlone(about),
    ...(spent && { text: spent }),
    lines,
    exact: hasFormula(rule) ? exactly(rule) : "",
  };
  if (!say.game.hasBriefRulebook) return [article];
  const isBookkeeping = !about.text && (about.hidden || STORING.includes(short ?? ""));
  return [{ ...briefly(article, rule, say), isBookkeeping }];
}

/** The same, for a rule so small that its author's words say it all. */
export function briefArticle(cursor: DocCursor, say: Phrases, short?: string): Article[] {
  return ruleArticle(cursor, say, short).map((article) => (article.fine ? article : briefly(article, cursor, say)));
}

export function modifierArticle(cursor: DocCursor, about: About, say: Phrases): Article[] {
  const lines = [{ text: modifierText(cursor, say) }, ...changedOptions(cursor, say)];
  const article = { ...wordsAlone(about), label: about.label || "Modifier", lines, exact: exactly(cursor) };
  return say.applies(cursor) ? [briefly(article, cursor, say)] : [];
}

export function entryArticle(type: EntityType, name: string, cursor: DocCursor, outer: Phrases): Article {
  const say = outer.about(type);
  const traits = TRAITS.filter((key) => cursor.get(key).present);
  const exact = traits.length > 0 ? exactly(cursor) : "";
  const lines = [...linesOf(cursor, say, TRAITS), ...changedOptions(cursor, say)];
  const article = briefly(
    { ...wordsAlone(readAbout(cursor, name)), stats: statsOf(type, cursor, say), lines, exact },
    cursor,
    say,
  );
  const terms = article.fine ? linesOf(cursor.get("action"), say.inside(cursor.get("action")), TERMS) : [];
  return article.fine ? { ...article, lines: terms } : article;
}

function hasFormula(rule: DocCursor): boolean {
  const plainKeys = [
    "label",
    "text",
    "origin",
    "hidden",
    "type",
    "many",
    "unit",
    "signed",
    "fixed",
    "aliases",
    "choices",
    "for",
  ];
  return rule.pairs().some(({ key }) => !plainKeys.includes(key));
}

function choiceText(option: Option, value: Option["value"]): string {
  if (typeof value === "boolean") return value ? "On" : "Off";
  return option.choices.find(({ key }) => key === value)?.text.replaceAll("_", " ") ?? renderValue(value);
}

export function optionArticle(option: Option): Article {
  const others = option.choices.filter(({ key }) => key !== option.value && key !== option.default);
  const lines = [
    { label: "In this book", text: sentence(choiceText(option, option.value)) },
    ...(option.value === option.default
      ? []
      : [{ label: "Changed from", text: sentence(choiceText(option, option.default)) }]),
    ...others.map(({ key }) => ({ label: "Or", text: sentence(choiceText(option, key)) })),
  ];
  return { ...wordsAlone(option), lines };
}

export function tableArticle({ about, rows }: GameTable): Article {
  const set = rows.map(({ key, range, result }) => ({
    key: range ? key.replace(/(\d)\s*-\s*(?=[-\d])/, "$1–") : labelOf(key),
    result: shown(result),
  }));
  return { ...wordsAlone(about), rows: set };
}

export function randomArticle(table: RandomTable, say: Phrases): Article {
  const { roll, once, columns } = table;
  const filling = (inner: string): string =>
    say.game.vocabulary.randomTables.find(({ key }) => sameName(key, inner))?.label ??
    say.value(inner).replace(/^the /, "");
  const worded = ({ written, encounter }: RowResult, column: number): string => {
    const text = written
      .replaceAll("{count}", encounter?.count.text ?? "")
      .replace(/\{([^{}]*)\}/g, (_, inner) => `[${filling(inner)}]`);
    return columns.length > 0 ? `${columns[column]}: ${text}` : text;
  };
  let faces = 0;
  const rows = table.rows
    .toSorted((one, other) => (one.range?.low ?? 0) - (other.range?.low ?? 0))
    .map(({ key, weight, results }) => {
      faces += weight;
      const span = weight > 1 ? `${faces - weight + 1}–${faces}` : String(faces);
      return { key: roll ? key.replace(/(\d)\s*-\s*(?=\d)/, "$1–") : span, result: results.map(worded).join("; ") };
    });
  const lines = [
    { text: `Roll ${roll ? say.value(roll.text) : `d${faces}`}.` },
    ...(once ? [{ text: "A row that has come up stays out until the table is shuffled." }] : []),
  ];
  return { ...wordsAlone(table), lines, rows };
}

export function encounterArticle(encounter: Encounter): Article {
  const lines = encounter.sides.map(({ name, members }) => ({
    label: name,
    text: sentence(listed(members.map(({ data, count }) => `${count > 1 ? `${count} × ` : ""}${data.name}`))),
  }));
  return { ...wordsAlone(encounter), lines };
}

function changedOptions(rule: DocCursor, say: Phrases): Line[] {
  return say.changedOptions(rule).map((option) => ({
    label: "At this table",
    text: sentence(`${option.label}: ${inSentence(choiceText(option, option.value))}`),
  }));
}
