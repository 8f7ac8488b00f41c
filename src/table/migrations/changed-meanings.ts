import { nameKey } from "../../formula/suggest.ts";
import type { DataMap } from "../../game/document/data.ts";
import type { Doc, Pair } from "../../game/document/doc.ts";
import { atOnce } from "../../game/load/in-steps.ts";
import type { Game } from "../../game/model/game.ts";
import { allSteps } from "../../game/model/play/step.ts";
import type { EntityType } from "../../game/model/sheet/entity-type.ts";
import { loadActor } from "../../rules/state/load.ts";
import { buildRules, isRuleFault } from "../rules/rules.ts";
import type { TableState } from "../state/state.ts";

const GATHER = /\b(count|sum|any|first|best|min|max) ?\(/;

/** What to tell the GM of a format 1 table about each rule of its game that is now read differently. */
export function changedMeanings({ rules, actors }: TableState): string[] {
  const built = atOnce(buildRules(rules));
  if (!built.ok) return [];
  const game = built.value;
  const types = game.vocabulary.entityTypes;
  const fields = types.flatMap((type) => type.fields);
  const lines = [...ruleLines(game.doc)];
  const formulas = lines.flatMap(({ value }) => (value.kind === "text" ? nameKey(value.text) : []));
  const isGathered = (type: EntityType): boolean =>
    fields.some(
      ({ of, key }) => of === type && formulas.some((text) => GATHER.test(text) && text.includes(nameKey(key))),
    );
  const actions = types
    .flatMap(({ traits, entries }) => [traits, ...entries.map((entry) => entry.traits)])
    .flatMap(({ actions, reactions }) => [...actions, ...reactions]);

  const found: [names: readonly string[], meaning: string][] = [
    [
      lines.flatMap(({ key, value }) => (value.kind === "text" && /(?<![a-z_])d666?\b/i.test(value.text) ? key : [])),
      "d66 is now tens and units. For one die of 66 sides, write d(66)",
    ],
    [
      fields.filter(({ mentions }) => mentions).map(({ label }) => label),
      "A field that mentions an entry no longer gives it to the character. If it should, add “gives: yes”",
    ],
    [
      types.filter((type) => type.counted && isGathered(type)).map(({ about }) => about.label),
      "Counts and sums now skip the entries that a group's “when” rules out",
    ],
    [
      fields.filter(({ followsMax, resets }) => followsMax && resets !== "turn").map(({ label }) => label),
      "A track now keeps what it has lost when its maximum moves",
    ],
    [
      Object.values(actors).flatMap(({ data }) => stacksWithModifiers(game, data)),
      "Each piece of a stack now adds its modifiers. If only one should, add “stacks: no”",
    ],
    [
      actions
        .filter(({ routine }) => allSteps(routine.steps).some(({ kind }) => kind === "counterpart"))
        .map(({ label }) => label),
      "An entry that is passed to another roller is now that roller's own",
    ],
  ];
  return found
    .filter(([names]) => names.length > 0)
    .map(([names, meaning]) => `${meaning} (${[...new Set(names)].join(", ")}).`);
}

/** Every line of a game but those that are only words. */
function* ruleLines(doc: Doc): Generator<Pair> {
  if (doc.kind === "list") for (const item of doc.items) yield* ruleLines(item);
  if (doc.kind !== "map") return;
  for (const pair of doc.pairs) {
    if (pair.key !== "text") yield pair;
    yield* ruleLines(pair.value);
  }
}

function stacksWithModifiers(game: Game, data: DataMap): string[] {
  try {
    return loadActor(game, "", data)
      .everything.filter(({ pieces, traits }) => pieces !== 1 && traits.some(({ modifiers }) => modifiers.length > 0))
      .map(({ name }) => name);
  } catch (error) {
    if (isRuleFault(error)) return [];
    throw error;
  }
}
