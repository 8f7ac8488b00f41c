import { renderValue } from "../../formula/render.ts";
import { type About, labelOf, readAbout } from "../../game/about.ts";
import type { Encounter } from "../../game/encounter.ts";
import type { Game } from "../../game/game.ts";
import { KEYS } from "../../game/keys.ts";
import { namedParts } from "../../game/modifiers.ts";
import type { Option } from "../../game/options.ts";
import { Part } from "../../game/part.ts";
import { Problems } from "../../game/problem.ts";
import type { Shape } from "../../game/shape.ts";
import { entryParts } from "../../game/shapes.ts";
import type { GameTable } from "../../game/tables.ts";
import { shown } from "../ui/format.ts";
import type { Article, Chapter, Line } from "./article.ts";
import { linesOf, modifierText, plain } from "./lines.ts";
import { Phrases } from "./phrase.ts";

const TRAITS = ["modifiers", "reactions", "actions", "action"];

/** A game as a book. It reads the file's own tree, since the checked game has its options and procedures folded in. */
export function bookOf(game: Game): Chapter[] {
  const root = new Part(game.doc, new Problems());
  const say = new Phrases(game);
  const { shapes, effects, tables, character } = game.vocabulary;
  const rules = (section: string, short?: string): Article[] => rulesIn(root.get(section), say, short);
  const ofKind = (kind: "group" | "list"): Chapter[] =>
    root
      .get(`${kind}s`)
      .pairs()
      .flatMap((part) => {
        const shape = shapes.find((each) => each !== effects && each.kind === kind && each.key === part.key);
        return shape ? shapeChapter(shape, part, say) : [];
      });
  const readyMade = (section: string): Article[] =>
    root
      .get(section)
      .pairs()
      .map((part) => ({ ...readAbout(part), lines: statsOf(character, part) }));
  const modifiers = namedParts(root.get("modifiers"), KEYS.modifier, "change").map(({ part, about }) => ({
    ...about,
    label: about.label || "Modifier",
    lines: [{ text: modifierText(part, say) }],
  }));
  const reactions = namedParts(root.get("reactions"), KEYS.reaction, "on").map(({ part, about }) => ({
    ...about,
    label: about.label || "Reaction",
    lines: linesOf(part, say),
  }));
  return [
    chapter("Principles", game.principles.map(wordsAlone)),
    chapter("Options", game.options.map(optionArticle)),
    chapter("Dice and checks", [...rules("dice", "roll"), ...rules("checks")]),
    ...ofKind("group"),
    chapter("The character", [...slotsOf(root, say), ...modifiers]),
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
function rulesIn(section: Part, say: Phrases, short?: string): Article[] {
  return section.pairs().map((part) => {
    const pairs = short && part.doc && !part.isMap ? [{ key: short, value: part.doc }] : undefined;
    const rule = pairs ? new Part({ kind: "map", pairs }, part.problems) : part;
    return { ...readAbout(part), lines: linesOf(rule, say) };
  });
}

function slotsOf(holder: Part, say: Phrases): Article[] {
  return [
    ...rulesIn(holder.get("fields"), say, "type"),
    ...rulesIn(holder.get("values"), say, "formula"),
    ...rulesIn(holder.get("tracks"), say, "max"),
  ];
}

function shapeChapter(shape: Shape, part: Part, say: Phrases): Chapter {
  const { label, text, origin } = shape.about;
  const slots = slotsOf(part, say).filter((slot) => slot.text || slot.origin || slot.lines.length > 0);
  const lines = linesOf(part, say);
  const shared = { key: shape.key, label: `Every ${shape.one}`, text: "", origin: undefined, lines };
  const articles = lines.length > 0 ? [shared, ...slots] : slots;
  return { label, text, origin, articles, entries: entriesOf(shape, part.get("entries"), say) };
}

function entriesOf(shape: Shape, entries: Part, say: Phrases): Article[] {
  return entryParts(entries).map(({ name, part }) => entry(shape, name.text() ?? "", part, say));
}

function entry(shape: Shape, name: string, part: Part, say: Phrases): Article {
  return { ...readAbout(part, name), stats: statsOf(shape, part), lines: linesOf(part, say, TRAITS) };
}

function statsOf(shape: Shape, part: Part): Line[] {
  if (!part.isMap) return shape.main && part.present ? [{ label: shape.main.label, text: plain(part) }] : [];
  return part.pairs().flatMap((given) => {
    const field = shape.member(given.key);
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

function fightRules(root: Part, say: Phrases): Article[] {
  const [initiative, roles] = [root.get("initiative"), root.get("roles")];
  const role = (key: string, label: string, words: string): Article[] =>
    roles.get(key).present
      ? [{ key, label, text: "", origin: undefined, lines: [{ label: words, text: say.of(roles.get(key)) }] }]
      : [];
  const rolled = initiative.isMap ? linesOf(initiative, say) : [{ label: "Roll", text: say.of(initiative) }];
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

function encounterArticle(encounter: Encounter): Article {
  const lines = encounter.sides.map(({ name, members }) => ({
    label: name,
    text: members.map(({ data, count }) => `${count > 1 ? `${count} × ` : ""}${data.name}`).join(", "),
  }));
  return { ...wordsAlone(encounter), lines };
}
