import { sameName } from "../formula/suggest.ts";
import { DocCursor } from "../game/document/doc-cursor.ts";
import { KEYS } from "../game/document/keys.ts";
import { withoutKeys } from "../game/document/merge.ts";
import { Problems } from "../game/document/problem.ts";
import { readAbout } from "../game/load/about.ts";
import { entryCursors } from "../game/load/sheet/entity-types.ts";
import { namedParts } from "../game/load/sheet/modifiers.ts";
import { labelOf } from "../game/model/about.ts";
import type { AuthorsChapter } from "../game/model/chapter.ts";
import { PARTS, type Part } from "../game/model/chapter.ts";
import type { Game } from "../game/model/game.ts";
import type { EntityType } from "../game/model/sheet/entity-type.ts";
import type { Article, Chapter } from "./article.ts";
import {
  briefArticle,
  encounterArticle,
  entryArticle,
  modifierArticle,
  optionArticle,
  randomArticle,
  ruleArticle,
  tableArticle,
  wordsAlone,
} from "./articles.ts";
import { ownWords, withBookkeepingFolded } from "./brief.ts";
import { Placing, readsTable } from "./placing.ts";
import { inSentence, sentence } from "./words/english.ts";
import { linesOf } from "./words/lines.ts";
import { Phrases } from "./words/phrases.ts";
import { exactly } from "./words/plain.ts";
import { statsOf, workedOut } from "./words/stats.ts";
import { distance } from "./words/steps.ts";

const TITLES: Readonly<Record<Part, string>> = {
  roll: "The core roll",
  character: "Making a character",
  play: "Playing",
  fights: "Fights",
};
/** A group with no more entries than this, such as the attributes, is set where a character is made. */
const SMALL_GROUP = 12;

/** A game's rules in the order of a book. It reads the file's own tree, since the checked game has lost its wording. */
export function bookOf(game: Game): Chapter[] {
  const root = new DocCursor(game.doc, new Problems());
  const say = Phrases.of(game);
  const { effects, tables, randomTables, character } = game.vocabulary;
  const placing = new Placing(game, root);
  const parts = rulesByPart(game, root, say, placing);
  const unplaced = [...tables.values()].filter(({ about }) => !placing.ofTable(about.key));
  const authors = (place: AuthorsChapter["place"]): Chapter[] =>
    game.chapters
      .filter((it) => it.place === place)
      .map(({ label, text, origin }) => ({ ...chapter(label, []), text, origin, part: "author" }));
  const forFights = placing.valuesForFights();
  const readyMade = (section: "characters" | "creatures"): Article[] =>
    root
      .get(section)
      .pairs()
      .map((cursor) => {
        const sheet = game[section].find(({ key }) => key === cursor.key);
        const numbers = sheet ? workedOut(sheet.data, forFights, say) : [];
        const given = statsOf(character, cursor, say).filter(({ label }) => !numbers.some((it) => it.label === label));
        return { ...wordsAlone(readAbout(cursor)), stats: [...numbers, ...given] };
      });

  const chapters: Chapter[] = [
    ...authors("front"),
    ...PARTS.map((part) => ({ ...chapter(TITLES[part], parts[part]), part })),
    ...root
      .get("sheets")
      .pairs()
      .map((cursor) => ({
        ...readAbout(cursor),
        articles: sharedRules(cursor, say, readAbout(cursor).label),
        entries: [],
      })),
    ...typesOf(game, root).flatMap(({ type, cursor }) => (isSmall(type) ? [] : typeChapter(type, cursor, say))),
    chapter("Effects", [], entriesOf(effects, root.get("effects"), say)),
    chapter(
      "Tables",
      [],
      [
        ...unplaced.map(tableArticle),
        ...randomTables.filter(({ hidden }) => !hidden).map((it) => randomArticle(it, say)),
      ],
    ),
    chapter("Ready-made characters", [], readyMade("characters")),
    chapter("Creatures", [], readyMade("creatures")),
    chapter("Encounters", game.encounters.map(encounterArticle)),
    {
      ...chapter("Optional rules", game.options.map(optionArticle)),
      text: "A table can change each of these. The rest of the book is written as they stand here.",
    },
    ...authors("back"),
  ];
  return chapters
    .filter(({ part, articles, entries }) => part === "author" || articles.length + entries.length > 0)
    .map(withBookkeepingFolded);
}

function chapter(label: string, articles: readonly Article[], entries: readonly Article[] = []): Chapter {
  return { label, text: "", origin: undefined, articles, entries };
}

function rulesByPart(game: Game, root: DocCursor, say: Phrases, placing: Placing): Record<Part, Article[]> {
  const parts: Record<Part, Article[]> = { roll: [], character: [], play: [], fights: [] };
  const put = (section: string, write: (rule: DocCursor) => Article[], keep = (_: DocCursor) => true): void => {
    for (const rule of root.get(section).pairs().filter(keep)) parts[placing.of(section, rule)].push(...write(rule));
  };
  const principle = (rule: DocCursor): Article[] =>
    game.principles.filter(({ key }) => key === rule.key).map(wordsAlone);
  const isRuling = (rule: DocCursor): boolean => readAbout(rule).origin === "ruling";
  const isUsual = (rule: DocCursor): boolean => rule.key === game.roles.check?.key;
  const isHidden = (rule: DocCursor): boolean => readAbout(rule).hidden;
  const slots = (keep: (rule: DocCursor) => boolean): void => {
    put("fields", (rule) => briefArticle(rule, say, "type"), keep);
    put("values", (rule) => ruleArticle(rule, say, "formula"), keep);
    put("tracks", (rule) => ruleArticle(rule, say, "max"), keep);
  };

  put("principles", principle, (rule) => !isRuling(rule));
  put("dice", (rule) => ruleArticle(rule, say, "roll"));
  put("checks", (rule) => ruleArticle(rule, say), isUsual);
  parts.character.push(
    ...typesOf(game, root).flatMap(({ type, cursor }) => (isSmall(type) ? smallGroup(type, cursor, say) : [])),
  );
  put("methods", (rule) => briefArticle(rule, say));
  parts.fights.push(...fightRules(root, say));
  put(
    "checks",
    (rule) =>
      ruleArticle(rule, say).map((it) =>
        root.get("actions").get(rule.key).present ? { ...it, label: `${it.label} roll` } : it,
      ),
    (rule) => !isUsual(rule),
  );
  put("actions", (rule) => ruleArticle(rule, say));
  put("procedures", (rule) => ruleArticle(rule, say, undefined, ["steps"]));
  slots((rule) => !isHidden(rule));
  // A budget that is only the name of a value has been set already.
  put(
    "budgets",
    (rule) => ruleArticle(rule, say, "total"),
    (rule) => rule.get("text").present || !sameName(rule.main("total").text() ?? "", rule.key),
  );
  put("purchases", (rule) => ruleArticle(rule, say));
  parts.character.push(legalSheet(root.get("rules"), say));
  for (const { cursor, about } of namedParts(root.get("modifiers"), KEYS.modifier, "change"))
    parts[placing.of("modifiers", cursor)].push(...modifierArticle(cursor, about, say));
  put("events", (rule) =>
    rule.get("text").present ? [{ ...wordsAlone(readAbout(rule)), isBookkeeping: game.hasBriefRulebook }] : [],
  );
  for (const { cursor, about } of namedParts(root.get("reactions"), KEYS.reaction, "on"))
    parts[placing.of("reactions", cursor)].push(
      ...ruleArticle(cursor, say).map((it) => ({ ...it, label: about.label || "Reaction" })),
    );
  slots(isHidden);
  put("principles", principle, isRuling);

  // A table follows the first rule that reads it.
  for (const table of game.vocabulary.tables.values()) {
    const articles = parts[placing.ofTable(table.about.key) ?? "play"];
    const reader = articles.findIndex(({ exact = "" }) => readsTable(exact, table.about.key));
    if (placing.ofTable(table.about.key))
      articles.splice(reader < 0 ? articles.length : reader + 1, 0, tableArticle(table));
  }
  for (const part of PARTS)
    parts[part] = parts[part].filter(({ text, lines, rows, figure }) => text || lines.length > 0 || rows || figure);
  return parts;
}

function legalSheet(rules: DocCursor, say: Phrases): Article {
  const articles = rules.pairs().flatMap((rule) => briefArticle(rule, say, "require"));
  const lines = articles.map(({ label, text, origin, lines }) => ({
    label,
    origin,
    text: [text, ...lines.map((line) => line.text)].join(" ").trim(),
  }));
  return { key: "rules", label: "A legal character", text: "", origin: undefined, lines, exact: exactly(rules) };
}

function typesOf({ vocabulary }: Game, root: DocCursor): { type: EntityType; cursor: DocCursor }[] {
  return (["group", "list"] as const).flatMap((kind) =>
    root
      .get(`${kind}s`)
      .pairs()
      .flatMap((cursor) => {
        const type = vocabulary.entityTypes.find(
          (it) => it !== vocabulary.effects && it.kind === kind && it.key === cursor.key,
        );
        return type ? { type, cursor } : [];
      }),
  );
}

/** Whether a group is one that a character's scores are rolled or chosen for, and short enough to list on the spot. */
function isSmall({ kind, entries, main }: EntityType): boolean {
  const isPlain = entries.every(
    ({ data, traits }) => Object.keys(data).length === 0 && Object.values(traits).flat().length === 0,
  );
  return kind === "group" && main !== undefined && isPlain && entries.length > 0 && entries.length <= SMALL_GROUP;
}

function smallGroup(type: EntityType, cursor: DocCursor, say: Phrases): Article[] {
  const lines = type.entries.map(({ label, text, origin }) => ({ label, text, origin }));
  return [{ ...wordsAlone(type.about), lines }, ...sharedRules(cursor, say.about(type), type.one, true)];
}

function typeChapter(type: EntityType, cursor: DocCursor, say: Phrases): Chapter {
  const { label, text, origin } = type.about;
  return {
    label,
    text,
    origin,
    articles: sharedRules(cursor, say.about(type), type.one),
    entries: entriesOf(type, cursor.get("entries"), say),
  };
}

/** What holds for every thing of a group, a list or a kind of sheet. */
function sharedRules(holder: DocCursor, say: Phrases, one: string, namesOwner = false): Article[] {
  const lines = linesOf(holder, say.inside(holder));
  const rules = holder.doc && withoutKeys(holder.doc, ["entries", "fields", "values", "tracks", "one"]);
  const exact = exactly(new DocCursor(rules, holder.problems));
  const every = { key: holder.key, label: `Every ${inSentence(one)}`, text: "", origin: undefined, lines, exact };
  const slots = [
    ...holder
      .get("fields")
      .pairs()
      .flatMap((rule) => ruleArticle(rule, say, "type")),
    ...holder
      .get("values")
      .pairs()
      .flatMap((rule) => ruleArticle(rule, say, "formula")),
    ...holder
      .get("tracks")
      .pairs()
      .flatMap((rule) => ruleArticle(rule, say, "max")),
  ].map((slot) => (namesOwner ? { ...slot, label: `${labelOf(one)} ${inSentence(slot.label)}` } : slot));
  const own = ownWords(lines);
  const isBrief = say.game.hasBriefRulebook && readAbout(holder).text !== "";
  const shared: Article =
    isBrief && lines.length > 0 ? { ...every, lines: own, fine: lines, isBookkeeping: own.length === 0 } : every;
  return [shared, ...slots].filter(({ text, lines, fine = lines }) => text || fine.length > 0);
}

function entriesOf(type: EntityType, entries: DocCursor, say: Phrases): Article[] {
  return entryCursors(entries).map(({ name, cursor }) => entryArticle(type, name.text() ?? "", cursor, say));
}

function fightRules(root: DocCursor, say: Phrases): Article[] {
  const [initiative, roles] = [root.get("initiative"), root.get("roles")];
  const role = (key: string, label: string, words: (cursor: DocCursor) => string): Article[] =>
    roles.get(key).present
      ? [
          {
            key,
            label,
            text: "",
            origin: undefined,
            lines: [{ text: sentence(words(roles.get(key))) }],
            exact: exactly(roles.get(key)),
          },
        ]
      : [];
  const order =
    initiative.text()?.toLowerCase() === "none"
      ? [{ ...wordsAlone(readAbout(initiative)), text: "There are no turns. Anyone acts at any time." }]
      : ruleArticle(initiative, say, "roll");
  return [
    ...(initiative.present ? order : []),
    ...role("speed", "Moving", (speed) =>
      say.read(speed).kind === "number"
        ? `One move is up to ${distance(say.value(speed), say)}`
        : `One move is up to as many ${distance("", say).trim()} as ${say.value(speed)}`,
    ),
    ...role("out", "Out of the fight", (out) => `You are out of the fight when ${say.clause(out)}`),
  ];
}
