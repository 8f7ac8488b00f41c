import { renderValue } from "../formula/explain/render.ts";
import { DocCursor } from "../game/document/doc-cursor.ts";
import { KEYS } from "../game/document/keys.ts";
import { Problems } from "../game/document/problem.ts";
import { readAbout } from "../game/load/about.ts";
import { entryCursors } from "../game/load/sheet/entity-types.ts";
import { namedParts } from "../game/load/sheet/modifiers.ts";
import { type About, labelOf } from "../game/model/about.ts";
import type { Encounter } from "../game/model/encounter.ts";
import type { Game } from "../game/model/game.ts";
import type { Option } from "../game/model/option.ts";
import type { RandomTable, RowResult } from "../game/model/random.ts";
import type { EntityType } from "../game/model/sheet/entity-type.ts";
import type { GameTable } from "../game/model/table.ts";
import type { Article, Chapter, Line } from "./article.ts";
import { shown } from "./format.ts";
import { linesOf, modifierText, plain } from "./lines.ts";
import { Phrases } from "./phrase.ts";

const TRAITS = ["modifiers", "reactions", "actions", "action"];

/** A game as a book. It reads the file's own tree, since the checked game has its options and procedures folded in. */
export function bookOf(game: Game): Chapter[] {
  const root = new DocCursor(game.doc, new Problems());
  const say = new Phrases(game);
  const { entityTypes, effects, tables, randomTables, character } = game.vocabulary;
  const rules = (section: string, short?: string): Article[] => rulesIn(root.get(section), say, short);
  const ofKind = (kind: "group" | "list"): Chapter[] =>
    root
      .get(`${kind}s`)
      .pairs()
      .flatMap((cursor) => {
        const entityType = entityTypes.find(
          (each) => each !== effects && each.kind === kind && each.key === cursor.key,
        );
        return entityType ? shapeChapter(entityType, cursor, say) : [];
      });
  const readyMade = (section: string): Article[] =>
    root
      .get(section)
      .pairs()
      .map((cursor) => ({ ...readAbout(cursor), lines: statsOf(character, cursor) }));
  const modifiers = namedParts(root.get("modifiers"), KEYS.modifier, "change").map(({ cursor, about }) => ({
    ...about,
    label: about.label || "Modifier",
    lines: [{ text: modifierText(cursor, say) }],
  }));
  const reactions = namedParts(root.get("reactions"), KEYS.reaction, "on").map(({ cursor, about }) => ({
    ...about,
    label: about.label || "Reaction",
    lines: linesOf(cursor, say),
  }));
  return [
    chapter("Principles", game.principles.map(wordsAlone)),
    chapter("Options", game.options.map(optionArticle)),
    chapter("Dice and checks", [...rules("dice", "roll"), ...rules("checks")]),
    ...ofKind("group"),
    chapter("The character", [...slotsOf(root, say), ...modifiers]),
    ...root
      .get("sheets")
      .pairs()
      .map((cursor) => sheetChapter(cursor, say)),
    chapter("Making a character", [
      ...rules("methods"),
      ...rules("budgets", "total"),
      ...rules("purchases"),
      ...rules("rules"),
    ]),
    chapter("Fights", fightRules(root, say)),
    chapter("Actions", rules("actions")),
    chapter("Procedures", rules("procedures")),
    chapter("Events", [...rules("events"), ...reactions]),
    ...ofKind("list"),
    chapter("Effects", [], entriesOf(effects, root.get("effects"), say)),
    chapter("Tables", [], [...tables.values()].map(tableArticle)),
    chapter("Random tables", [], randomTables.filter(({ hidden }) => !hidden).map(randomArticle)),
    chapter("Ready-made characters", [], readyMade("characters")),
    chapter("Creatures", [], readyMade("creatures")),
    chapter("Encounters", game.encounters.map(encounterArticle)),
  ].filter(({ articles, entries }) => articles.length + entries.length > 0);
}

function chapter(label: string, articles: readonly Article[], entries: readonly Article[] = []): Chapter {
  return { label, text: "", origin: undefined, articles, entries };
}

function wordsAlone({ key, label, text, origin }: About): Article {
  return { key, label, text, origin, lines: [] };
}

/** `short` is the key that a rule's short form stands for. */
function rulesIn(section: DocCursor, say: Phrases, short?: string): Article[] {
  return section.pairs().map((cursor) => {
    const pairs = short && cursor.doc && !cursor.isMap ? [{ key: short, value: cursor.doc }] : undefined;
    const rule = pairs ? new DocCursor({ kind: "map", pairs }, cursor.problems) : cursor;
    return { ...readAbout(cursor), lines: linesOf(rule, say) };
  });
}

function slotsOf(holder: DocCursor, say: Phrases): Article[] {
  return [
    ...rulesIn(holder.get("fields"), say, "type"),
    ...rulesIn(holder.get("values"), say, "formula"),
    ...rulesIn(holder.get("tracks"), say, "max"),
  ];
}

function shapeChapter(entityType: EntityType, cursor: DocCursor, say: Phrases): Chapter {
  const { label, text, origin } = entityType.about;
  const slots = slotsOf(cursor, say).filter((slot) => slot.text || slot.origin || slot.lines.length > 0);
  const lines = linesOf(cursor, say);
  const shared = { key: entityType.key, label: `Every ${entityType.one}`, text: "", origin: undefined, lines };
  const articles = lines.length > 0 ? [shared, ...slots] : slots;
  return { label, text, origin, articles, entries: entriesOf(entityType, cursor.get("entries"), say) };
}

function sheetChapter(cursor: DocCursor, say: Phrases): Chapter {
  const { key, label, text, origin } = readAbout(cursor);
  const own = { key, label: `Every ${label.toLowerCase()}`, text: "", origin: undefined, lines: linesOf(cursor, say) };
  return {
    label,
    text,
    origin,
    articles: [...(own.lines.length > 0 ? [own] : []), ...slotsOf(cursor, say)],
    entries: [],
  };
}

function entriesOf(entityType: EntityType, entries: DocCursor, say: Phrases): Article[] {
  return entryCursors(entries).map(({ name, cursor }) => entry(entityType, name.text() ?? "", cursor, say));
}

function entry(entityType: EntityType, name: string, cursor: DocCursor, say: Phrases): Article {
  return { ...readAbout(cursor, name), stats: statsOf(entityType, cursor), lines: linesOf(cursor, say, TRAITS) };
}

function statsOf(entityType: EntityType, cursor: DocCursor): Line[] {
  if (!cursor.isMap)
    return entityType.main && cursor.present ? [{ label: entityType.main.label, text: plain(cursor) }] : [];
  return cursor.pairs().flatMap((given) => {
    const field = entityType.member(given.key);
    if (!field) return [];
    return { label: field.label, text: `${plain(given)}${field.unit && `\u00a0${field.unit}`}` };
  });
}

function optionArticle(option: Option): Article {
  const words = (value: Option["value"]): string =>
    option.choices.find(({ key }) => key === value)?.text ?? renderValue(value);
  const others = option.choices.filter(({ key }) => key !== option.value && key !== option.default);
  const lines = [
    { label: "In force", text: words(option.value) },
    ...(option.value === option.default ? [] : [{ label: "Changed from", text: words(option.default) }]),
    ...others.map(({ text }) => ({ label: "Could be", text })),
  ];
  return { ...wordsAlone(option), lines };
}

function fightRules(root: DocCursor, say: Phrases): Article[] {
  const [initiative, roles] = [root.get("initiative"), root.get("roles")];
  const role = (key: string, label: string, words: string): Article[] =>
    roles.get(key).present
      ? [{ key, label, text: "", origin: undefined, lines: [{ label: words, text: say.of(roles.get(key)) }] }]
      : [];
  const short =
    initiative.text()?.toLowerCase() === "none" ? { text: "There are no turns. Anyone acts at any time." } : undefined;
  const rolled = initiative.isMap ? linesOf(initiative, say) : [short ?? { label: "Roll", text: say.of(initiative) }];
  return [
    ...(initiative.present ? [{ ...readAbout(initiative), lines: rolled }] : []),
    ...role("speed", "Moving", "One move covers"),
    ...role("out", "Out of the fight", "When"),
  ];
}

function tableArticle({ about, rows }: GameTable): Article {
  const set = rows.map(({ key, range, result }) => ({
    key: range ? key.replace(/(\d)\s*-\s*(?=[-\d])/, "$1–") : labelOf(key),
    result: shown(result),
  }));
  return { ...wordsAlone(about), rows: set };
}

function randomArticle(table: RandomTable): Article {
  const { roll, once, columns } = table;
  const lines = [
    ...(roll ? [{ label: "Roll", text: roll.text }] : []),
    ...(once ? [{ text: "A row that has come up stays out until the table is shuffled." }] : []),
  ];
  const worded = ({ written, encounter }: RowResult, column: number): string => {
    const text = written.replaceAll("{count}", encounter?.count.text ?? "").replace(/\{([^{}]*)\}/g, "[$1]");
    return columns.length > 0 ? `${columns[column]}: ${text}` : text;
  };
  let faces = 0;
  const rows = table.rows
    .toSorted((a, b) => (a.range?.low ?? 0) - (b.range?.low ?? 0))
    .map(({ key, weight, results }) => {
      faces += weight;
      const span = weight > 1 ? `${faces - weight + 1}–${faces}` : String(faces);
      return { key: roll ? key.replace(/(\d)\s*-\s*(?=\d)/, "$1–") : span, result: results.map(worded).join("; ") };
    });
  return { ...wordsAlone(table), lines, rows };
}

function encounterArticle(encounter: Encounter): Article {
  const lines = encounter.sides.map(({ name, members }) => ({
    label: name,
    text: members.map(({ data, count }) => `${count > 1 ? `${count} × ` : ""}${data.name}`).join(", "),
  }));
  return { ...wordsAlone(encounter), lines };
}
