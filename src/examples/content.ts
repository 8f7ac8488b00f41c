import { type Finding, locate } from "../character/finding.ts";
import { breach, review } from "../character/review.ts";
import { clampedEntryTracks, clampedTracks, unlistedEntry, unlistedThing } from "../character/sheet-warnings.ts";
import { FormulaError } from "../formula/error.ts";
import { Meter } from "../formula/run/meter.ts";
import { parseFormula } from "../formula/syntax/parse.ts";
import { warningsOf } from "../formula/typed/misreadings.ts";
import { inFileOrder, type Problem, Problems } from "../game/document/problem.ts";
import type { Game } from "../game/model/game.ts";
import type { Field } from "../game/model/sheet/field.ts";
import { RuleError } from "../rules/errors.ts";
import type { Actor } from "../rules/state/actor.ts";
import type { Instance } from "../rules/state/instance.ts";
import { loadActor, loadHeld } from "../rules/state/load.ts";
import { deadOutcomes, tableGaps } from "./dead-ends.ts";

/** What makes a game's ready-made characters illegal, and the numbers in its content that cannot count as written. */
export function contentProblems(game: Game): Problem[] {
  const tracks = (actor: Actor): Finding[] => actor.everything.flatMap(clampedTracks);
  return [
    ...inActors(game, "characters", (actor) => [...review(actor).problems, ...tracks(actor)]),
    ...inActors(game, "creatures", tracks),
    ...inLists(game, clampedEntryTracks),
  ];
}

/** All that a game allows but probably does not mean, its own advice about the things in its lists included. */
export function gameWarnings(game: Game): Problem[] {
  const advice = (instance: Instance): Finding[] =>
    game.rules.flatMap((rule) => (rule.warn && rule.for === instance.entityType ? breach(rule, instance) : []));
  const slips = (actor: Actor): Finding[] =>
    actor.everything
      .filter((instance) => instance !== actor && !instance.entry)
      .flatMap((instance) => [unlistedEntry, unlistedThing, advice].flatMap((find) => find(instance)));
  return inFileOrder([
    ...game.warnings,
    ...inActors(game, "characters", slips),
    ...inActors(game, "creatures", slips),
    ...inLists(game, advice),
    ...unworkable(game),
    ...misleadingDice(game),
    ...tableGaps(game),
    ...deadOutcomes(game),
  ]);
}

function misleadingDice({ vocabulary }: Game): Problem[] {
  const problems = new Problems();
  for (const { text, at } of vocabulary.written)
    for (const warning of warningsOf(text, parseFormula(text))) problems.warn(warning, at);
  return problems.warnings();
}

/** The first value that fails for a blank character, which is what every builder starts from. */
function unworkable(game: Game): Problem[] {
  let value: Field | undefined;
  const faults = attempt((meter) => {
    for (const instance of loadActor(game, "", { name: "" }, meter).everything) {
      for (value of instance.entityType.fields)
        if (value.kind === "value" && instance.applies(value)) instance.get(value);
    }
    return [];
  });
  if (!value) return [];
  const { key, entityType } = value;
  const path = [...(entityType.kind === "character" ? [] : [`${entityType.kind}s`, entityType.key]), "values", key];
  return faults.map(({ message }) =>
    locate({ message: `'${key}' cannot be worked out for a new character. ${message}`, path }, game.doc),
  );
}

function inActors(game: Game, section: "characters" | "creatures", find: (actor: Actor) => Finding[]): Problem[] {
  return game[section].flatMap(({ key, data }) =>
    attempt((meter) => find(loadActor(game, key, data, meter))).map(({ message, path }) =>
      locate({ message: `${key}: ${message}`, path: [section, key, ...path] }, game.doc),
    ),
  );
}

/** Runs `find` on each list entry as held by a blank character. An entry that needs a real character is skipped. */
function inLists(game: Game, find: (instance: Instance) => Finding[]): Problem[] {
  const { entityTypes } = game.vocabulary;
  const holders = entityTypes.flatMap(({ fields }) => fields.filter(({ holds }) => holds));
  let blank: Actor | undefined;
  return entityTypes.flatMap((entityType) => {
    const field = holders.find(({ of }) => of === entityType);
    if (!field) return [];
    return entityType.entries.flatMap(({ key }) =>
      attempt((meter) => {
        blank ??= loadActor(game, "", { name: "", creature: true });
        blank.meter = meter;
        return find(loadHeld(blank, field, "", { name: key }));
      })
        .filter(({ path }) => path.length > 0)
        .map(({ message, path }) =>
          locate({ message, path: ["lists", entityType.key, "entries", key, ...path.slice(1)] }, game.doc),
        ),
    );
  });
}

function attempt(find: (meter: Meter) => Finding[]): Finding[] {
  const meter = new Meter();
  try {
    return meter.run(() => find(meter));
  } catch (error) {
    if (error instanceof RuleError || error instanceof FormulaError) return [{ message: error.message, path: [] }];
    throw error;
  }
}
