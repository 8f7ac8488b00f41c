import type { Scope } from "../formula/scope.ts";
import { nameKey } from "../formula/suggest.ts";
import { type About, readAbout } from "./about.ts";
import { checkFormat } from "./actor-data.ts";
import { type Building, readBuilding } from "./building.ts";
import { type Check, declareCheck, readCheck } from "./checks.ts";
import { diceNames } from "./dice.ts";
import { type Doc, tableCopy } from "./doc.ts";
import { type Encounter, type ReadyMade, readEncounter, readReadyMade } from "./encounter.ts";
import { readEntries } from "./entries.ts";
import { declareEvents } from "./events.ts";
import { readFields } from "./fields.ts";
import { TooLarge } from "./formula.ts";
import { readInputs, readParameters } from "./inputs.ts";
import { KEYS } from "./keys.ts";
import { warnOfMentions } from "./mentions.ts";
import { withoutKeys } from "./merge.ts";
import { type Option, type OptionValues, readOptions } from "./options.ts";
import { Part } from "./part.ts";
import { type Checked, type Problem, Problems } from "./problem.ts";
import { type Initiative, type Roles, readInitiative, readRoles } from "./roles.ts";
import { frameScope } from "./scope.ts";
import { declareShapes } from "./shapes.ts";
import { readSteps } from "./steps.ts";
import { readTable } from "./tables.ts";
import { Vocabulary } from "./vocabulary.ts";

export type { OptionValues };

/** A checked game, with one setting of its options folded in. */
export interface Game extends Building {
  readonly doc: Doc;
  /** What its files allow but probably do not mean. */
  readonly warnings: readonly Problem[];
  readonly id: string;
  readonly name: string;
  readonly text: string;
  readonly credit: string;
  /** A color, as `#rrggbb`. */
  readonly accent: string;
  /** The word for one unit of distance. */
  readonly unit: string;
  /** Rules that are words alone. */
  readonly principles: readonly About[];
  readonly options: readonly Option[];
  readonly vocabulary: Vocabulary;
  readonly checks: readonly Check[];
  readonly roles: Roles;
  readonly initiative: Initiative;
  readonly characters: readonly ReadyMade[];
  readonly creatures: readonly ReadyMade[];
  readonly encounters: readonly Encounter[];
}

export function buildGame(doc: Doc, options: OptionValues = {}): Checked<Game> {
  const problems = new Problems();
  try {
    const sections = readSections(new Part(doc, problems).only(KEYS.game), options);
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

/** The game as a player gets it. A ready-made character reaches players only as an actor, which the GM can hide. */
export function withoutSecrets(doc: Doc): Doc {
  return tableCopy(withoutKeys(doc, ["characters", "creatures", "encounters"]));
}

function readSections(root: Part, values: OptionValues): Omit<Game, "doc" | "warnings"> {
  checkFormat(root);
  const options = readOptions(root.get("options"), values);
  const tables = new Map(
    root
      .get("tables")
      .pairs()
      .map((part) => [nameKey(part.key), readTable(part)]),
  );
  const vocabulary = new Vocabulary(
    options,
    tables,
    root.get("dice"),
    root.get("procedures"),
    diceNames(root.get("dice")),
  );
  const shapes = declareShapes(root, vocabulary);
  declareEvents(root.get("events"), vocabulary);
  for (const part of root.get("checks").pairs()) vocabulary.checks.push(declareCheck(part, vocabulary));
  readFields(shapes, vocabulary);
  for (const source of shapes) readEntries(source, vocabulary);
  warnOfMentions(shapes);
  checkReusables(vocabulary);
  const checks = vocabulary.checks.map((rule) => readCheck(rule, vocabulary));
  const cast = {
    vocabulary,
    characters: readReadyMade(root.get("characters"), vocabulary, {}),
    creatures: readReadyMade(root.get("creatures"), vocabulary, { creature: true }),
  };
  const game = {
    ...readTitle(root),
    ...readBuilding(root, vocabulary),
    ...cast,
    options,
    checks,
    principles: root.get("principles").pairs().map(readPrinciple),
    roles: readRoles(root.get("roles"), checks, vocabulary),
    initiative: readInitiative(root.get("initiative"), vocabulary),
    encounters: root
      .get("encounters")
      .pairs()
      .map((part) => readEncounter(part, cast)),
  };
  vocabulary.formulas = undefined;
  return game;
}

function readTitle(root: Part): Pick<Game, "id" | "name" | "text" | "credit" | "accent" | "unit"> {
  const name = root.need("name").text() ?? "";
  const accent = root.get("accent");
  const color = accent.text() ?? "";
  const isColor = /^#[\da-f]{6}$/i.test(color);
  if (accent.doc && !isColor) accent.failKey('an accent is a color in quotes, such as "#1d6478"');
  return {
    name,
    id: root.get("id").text() ?? nameKey(name).replace(/[^\p{L}\p{N}]+/gu, "-"),
    text: root.get("text").text() ?? "",
    credit: root.get("credit").text() ?? "",
    accent: isColor ? color : "#5b4a8a",
    unit: root.get("unit").text() ?? "step",
  };
}

function readPrinciple(part: Part): About {
  return part.isMap ? readAbout(part.only(KEYS.principle)) : { ...readAbout(part), text: part.text() ?? "" };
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
