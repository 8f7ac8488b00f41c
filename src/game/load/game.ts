import type { Scope } from "../../formula/check/scope.ts";
import { nameKey } from "../../formula/suggest.ts";
import type { Doc } from "../document/doc.ts";
import { DocCursor } from "../document/doc-cursor.ts";
import { KEYS } from "../document/keys.ts";
import { type Checked, Problems } from "../document/problem.ts";
import type { About } from "../model/about.ts";
import { PARTS } from "../model/chapter.ts";
import type { Game } from "../model/game.ts";
import type { OptionValues } from "../model/option.ts";
import { Vocabulary } from "../model/sheet/vocabulary.ts";
import { readAbout } from "./about.ts";
import { readBuilding } from "./building.ts";
import { readChapters } from "./chapters.ts";
import { readEncounter, readReadyMade } from "./encounter.ts";
import { TooLarge } from "./formula.ts";
import type { InSteps } from "./in-steps.ts";
import { atOnce, mapInSteps } from "./in-steps.ts";
import { readIntended } from "./intended.ts";
import { readOptions } from "./options.ts";
import { declareCheck, readCheck } from "./play/checks.ts";
import { diceNames } from "./play/dice.ts";
import { declareEvents } from "./play/events.ts";
import { readInputs, readParameters } from "./play/inputs.ts";
import { readSteps } from "./play/steps.ts";
import { readInitiative, readRoles } from "./roles.ts";
import { frameScope } from "./scope.ts";
import { checkFormat } from "./sheet/actor-data.ts";
import { declareEntityTypes } from "./sheet/entity-types.ts";
import { readEntries } from "./sheet/entries.ts";
import { readFields } from "./sheet/fields.ts";
import { warnOfMentions } from "./sheet/mentions.ts";
import { findAddedDice } from "./sheet/modifiers.ts";
import { completeSupplied } from "./sheet/supplied.ts";
import { readTable } from "./tables/lookups.ts";
import { declareRandomTable, isRandom, readRandomTables } from "./tables/random.ts";

export type { OptionValues };

export function buildGame(doc: Doc, options: OptionValues = {}): Checked<Game> {
  return atOnce(buildGameInSteps(doc, options));
}

/** The same game, with every rule that its switches and choices could turn on. Numbers among its options stay fixed. */
export function buildUnfolded(doc: Doc, options: OptionValues): Checked<Game> {
  return atOnce(buildGameInSteps(doc, options, true));
}

export function* buildGameInSteps(doc: Doc, options: OptionValues, isUnfolded = false): InSteps<Checked<Game>> {
  const problems = new Problems();
  try {
    const sections = yield* readSections(new DocCursor(doc, problems).only(KEYS.game), options, isUnfolded);
    return problems.check({ doc, ...sections, warnings: problems.warnings() });
  } catch (error) {
    if (error instanceof TooLarge) return { ok: false, problems: problems.list() };
    throw error;
  }
}

/** For a formula typed outside any file. It knows the game's dice and tables, and the roller's own numbers. */
export function freeScope({ vocabulary }: Game): Scope {
  return frameScope(vocabulary, vocabulary.character);
}

function* readSections(
  root: DocCursor,
  values: OptionValues,
  isUnfolded: boolean,
): InSteps<Omit<Game, "doc" | "warnings">> {
  checkFormat(root);
  const options = readOptions(root.get("options"), values).map((option) =>
    isUnfolded && typeof option.value !== "number" ? { ...option, isUnfolded } : option,
  );
  const tables = new Map(
    root
      .get("tables")
      .pairs()
      .filter((cursor) => !isRandom(cursor))
      .map((cursor) => [nameKey(cursor.key), readTable(cursor)]),
  );
  const vocabulary = new Vocabulary(
    options,
    tables,
    root.get("dice"),
    root.get("procedures"),
    diceNames(root.get("dice")),
  );
  vocabulary.randomTables.push(...root.get("tables").pairs().filter(isRandom).map(declareRandomTable));
  if (root.doc) findAddedDice(root.doc, vocabulary.diceAddedTo);
  yield;
  const sources = yield* declareEntityTypes(root, vocabulary);
  declareEvents(root.get("events"), vocabulary);
  for (const cursor of root.get("checks").pairs()) vocabulary.checks.push(declareCheck(cursor, vocabulary));
  yield;
  readFields(sources, vocabulary);
  yield;
  for (const source of sources) yield* readEntries(source, vocabulary);
  warnOfMentions(sources);
  checkReusables(vocabulary);
  const checks = yield* mapInSteps(vocabulary.checks, (rule) => readCheck(rule, vocabulary));
  const cast = {
    vocabulary,
    characters: yield* readReadyMade(root.get("characters"), vocabulary, {}),
    creatures: yield* readReadyMade(root.get("creatures"), vocabulary, { creature: true }),
  };
  readRandomTables(root.get("tables"), vocabulary, cast.creatures);
  const game = {
    top: root
      .get("top")
      .names()
      .flatMap((name) => name.pick(vocabulary.character.storable, "field, value or track") ?? []),
    ...readTitle(root),
    ...readBuilding(root, vocabulary),
    ...cast,
    options,
    checks,
    chapters: readChapters(root.get("chapters")),
    principles: root.get("principles").pairs().map(readPrinciple),
    intended: readIntended(root.get("intended")),
    roles: readRoles(root.get("roles"), checks, vocabulary),
    initiative: readInitiative(root.get("initiative"), vocabulary),
    encounters: yield* mapInSteps(root.get("encounters").pairs(), (cursor) => readEncounter(cursor, cast)),
  };
  completeSupplied(vocabulary, game.roles, root.get("roles"));
  vocabulary.formulas = undefined;
  return game;
}

function readTitle(
  root: DocCursor,
): Pick<Game, "id" | "name" | "text" | "credit" | "site" | "accent" | "unit" | "hasBriefRulebook"> {
  const name = root.need("name").text() ?? "";
  const accent = root.get("accent");
  const color = accent.text() ?? "";
  const isColor = /^#[\da-f]{6}$/i.test(color);
  if (accent.doc && !isColor) accent.failKey('an accent is a color in quotes, such as "#1d6478"');
  const site = root.get("site").text() ?? "";
  if (site !== "" && !/^https?:\/\/\S+$/.test(site))
    root.get("site").fail("a site is a web address, such as https://example.com/my-game/");
  return {
    name,
    site,
    id: root.get("id").text() ?? nameKey(name).replace(/[^\p{L}\p{N}]+/gu, "-"),
    text: root.get("text").text() ?? "",
    credit: root.get("credit").text() ?? "",
    accent: isColor ? color : "#5b4a8a",
    unit: root.get("unit").text() ?? "step",
    hasBriefRulebook: root.get("brief_rulebook").flag() ?? false,
  };
}

function readPrinciple(cursor: DocCursor): About {
  cursor.get("chapter").choice(PARTS);
  return cursor.isMap ? readAbout(cursor.only(KEYS.principle)) : { ...readAbout(cursor), text: cursor.text() ?? "" };
}

/** Dice and procedures are checked where they are used. This finds the faults in those that nothing uses yet. */
function checkReusables(vocabulary: Vocabulary): void {
  const { character, dice, procedures } = vocabulary;
  for (const die of dice.pairs()) {
    if (die.isMap) die.only(KEYS.die);
    vocabulary.diceNames.find(die.key, frameScope(vocabulary, character), 0);
  }
  for (const procedure of procedures.pairs()) {
    const parameters = readParameters(procedure.only(KEYS.procedure).get("inputs"), vocabulary);
    const { scope } = readInputs(parameters, { ...frameScope(vocabulary, character), inside: [procedure.key] });
    readSteps(procedure.need("steps"), scope);
  }
}
