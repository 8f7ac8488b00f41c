import { type Finding, locate } from "../character/finding.ts";
import { breach, review } from "../character/review.ts";
import { clampedEntryTracks, clampedTracks, unlistedEntry, unlistedThing } from "../character/slips.ts";
import { FormulaError } from "../formula/error.ts";
import { Meter } from "../formula/meter.ts";
import type { Field } from "../game/field.ts";
import type { Game } from "../game/game.ts";
import { inFileOrder, type Problem } from "../game/problem.ts";
import type { Actor } from "../rules/actor.ts";
import { RuleError } from "../rules/errors.ts";
import { loadActor, loadHeld } from "../rules/load.ts";
import type { Thing } from "../rules/thing.ts";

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
  const advice = (thing: Thing): Finding[] =>
    game.rules.flatMap((rule) => (rule.warn && rule.for === thing.shape ? breach(rule, thing) : []));
  const slips = (actor: Actor): Finding[] =>
    actor.everything
      .filter((thing) => thing !== actor && !thing.entry)
      .flatMap((thing) => [unlistedEntry, unlistedThing, advice].flatMap((find) => find(thing)));
  return inFileOrder([
    ...game.warnings,
    ...inActors(game, "characters", slips),
    ...inActors(game, "creatures", slips),
    ...inLists(game, advice),
    ...unworkable(game),
  ]);
}

/** The first value that fails for a blank character, which is what every builder starts from. */
function unworkable(game: Game): Problem[] {
  let value: Field | undefined;
  const faults = attempt((meter) => {
    for (const thing of loadActor(game, "", { name: "" }, meter).everything) {
      for (value of thing.shape.fields) if (value.kind === "value" && thing.applies(value)) thing.get(value);
    }
    return [];
  });
  if (!value) return [];
  const { key, shape } = value;
  const path = [...(shape.kind === "character" ? [] : [`${shape.kind}s`, shape.key]), "values", key];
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

/** Each entry is tried in the hands of a blank character. One that needs a real character is let be. */
function inLists(game: Game, find: (thing: Thing) => Finding[]): Problem[] {
  const { shapes } = game.vocabulary;
  const holders = shapes.flatMap(({ fields }) => fields.filter(({ holds }) => holds));
  let blank: Actor | undefined;
  return shapes.flatMap((shape) => {
    const field = holders.find(({ of }) => of === shape);
    if (!field) return [];
    return shape.entries.flatMap(({ key }) =>
      attempt((meter) => {
        blank ??= loadActor(game, "", { name: "", creature: true });
        blank.meter = meter;
        return find(loadHeld(blank, field, "", { name: key }));
      })
        .filter(({ path }) => path.length > 0)
        .map(({ message, path }) =>
          locate({ message, path: ["lists", shape.key, "entries", key, ...path.slice(1)] }, game.doc),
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
