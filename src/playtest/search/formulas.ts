// Finds all of a game's formulas and steps, for the searches that must miss none.

import { isSpelledOut } from "../../formula/check/entries.ts";
import type { Node } from "../../formula/check/tree.ts";
import { walk } from "../../formula/check/walk.ts";
import { Operand } from "../../formula/run/operand.ts";
import { nameKey, sameName } from "../../formula/suggest.ts";
import type { Unrolled } from "../../formula/value.ts";
import type { Doc } from "../../game/document/doc.ts";
import type { Game } from "../../game/model/game.ts";
import type { Check } from "../../game/model/play/check.ts";
import type { Choice } from "../../game/model/play/choice.ts";
import type { Cost } from "../../game/model/play/cost.ts";
import type { Input } from "../../game/model/play/input.ts";
import type { CheckStep, Step } from "../../game/model/play/step.ts";
import { allSteps } from "../../game/model/play/step.ts";
import type { Traits } from "../../game/model/sheet/entity-type.ts";
import type { Field } from "../../game/model/sheet/field.ts";
import { loadActor } from "../../rules/state/load.ts";
import type { Audit } from "../audit.ts";

/** Keys by which one rule points to another, whose formulas are not its own. */
const POINTERS = new Set(["effect", "event", "table", "rule", "budget", "check", "attacks", "ready", "dash"]);

/** The formulas of any part of a game. It goes by the shape of the data, so a new kind of step needs no change here. */
export function formulasIn(part: unknown, seen: Set<unknown> = new Set()): Node[] {
  const found: Node[] = [];
  const look = (each: unknown): void => {
    if (each instanceof Operand) found.push(each.node);
    if (typeof each !== "object" || each === null || seen.has(each)) return;
    const isArray = Array.isArray(each);
    if (!isArray && Object.getPrototypeOf(each) !== Object.prototype) return;
    seen.add(each);
    if (isArray) each.forEach(look);
    else for (const key in each) if (!POINTERS.has(key)) look((each as Record<string, unknown>)[key]);
  };
  look(part);
  return found;
}

/** Every node of some formulas, with those in what their flags tell the GM. */
export function nodesOf(formulas: readonly Node[]): Node[] {
  const nodes = formulas.flatMap(walk);
  const told = nodes.flatMap((node) => (node.kind === "raise" ? formulasIn(node.tell) : []));
  return [...nodes, ...told.flatMap(walk)];
}

/** What the game, its sheets, its entries and its ready-made things do for a character. */
export function allTraits(audit: Audit): readonly Traits[] {
  return audit.once(findTraits);
}

function findTraits({ game, stock }: Audit): Traits[] {
  const { entityTypes, sheets } = game.vocabulary;
  const declared = [...entityTypes, ...entityTypes.flatMap(({ entries }) => entries), ...sheets];
  return [...new Set([...declared.map(({ traits }) => traits), ...stock.flatMap(({ traits }) => traits)])];
}

/** Steps that run in a frame of their own, and the inputs that the frame starts with. */
export interface Script {
  readonly inputs: readonly Input[];
  readonly steps: readonly Step[];
}

export function allScripts(audit: Audit): Script[] {
  const { checks, vocabulary } = audit.game;
  const traits = allTraits(audit);
  const results = vocabulary.randomTables.flatMap(({ rows }) => rows.flatMap((row) => row.results));
  return [
    ...checks.map(({ inputs, plain }) => ({ inputs, steps: plain.steps })),
    ...checks.flatMap(({ inputs, opposed }) =>
      opposed ? { inputs: [...inputs, ...opposed.inputs], steps: opposed.steps } : [],
    ),
    ...traits.flatMap(({ actions }) => actions).map(({ inputs, routine }) => ({ inputs, steps: routine.steps })),
    ...[...traits.flatMap(({ reactions }) => reactions), ...results].map(({ routine }) => ({
      inputs: [],
      steps: routine.steps,
    })),
  ];
}

export function allFields({ vocabulary }: Game): Field[] {
  return vocabulary.entityTypes.flatMap(({ fields }) => fields);
}

/** The formulas that are used in play, apart from those of fields. */
export function playFormulas(audit: Audit): readonly Node[] {
  return audit.once(findPlayFormulas);
}

function findPlayFormulas(audit: Audit): Node[] {
  const { checks, initiative, vocabulary } = audit.game;
  const costs = vocabulary.entityTypes.map((type) => type.costs);
  return [...formulasIn([checks, initiative, allTraits(audit), vocabulary.randomTables, costs]), ...storedDice(audit)];
}

/** The dice that are kept in fields, such as a weapon's damage. With `field`, only those in that one. */
export function storedDice({ game, stock }: Audit, field?: Field): Node[] {
  const rolls = [...loadActor(game, "", {}).everything, ...stock].flatMap((thing) =>
    thing.entityType.fields
      .filter((each) => each.type.kind === "dice" && each.kind === "field" && each === (field ?? each))
      .flatMap((each) => (thing.get(each) as Unrolled | null)?.node ?? []),
  );
  return [...new Set(rolls)];
}

/** Every cost that is paid from a track. */
export function allCosts(audit: Audit): Cost[] {
  const { checks, vocabulary } = audit.game;
  const traits = allTraits(audit);
  const payers = [...checks, ...vocabulary.entityTypes, ...traits.flatMap((it) => [...it.actions, ...it.reactions])];
  const steps = allScripts(audit).flatMap((script) => allSteps(script.steps));
  return [...payers.flatMap(({ costs }) => costs), ...steps.flatMap(costsOf)];
}

function costsOf(step: Step): readonly Cost[] {
  if (step.kind === "pay") return step.costs;
  if (step.kind === "choose") return step.options.flatMap(({ costs }) => costs);
  return step.kind === "check" ? choicesIn(step).flatMap(({ costs }) => costs) : [];
}

export function choicesIn({ stages }: CheckStep): Choice[] {
  return stages?.sides.flatMap(({ choices }) => choices) ?? [];
}

/** The fields that steps change. */
export function fieldsWritten(audit: Audit): ReadonlySet<Field> {
  return audit.once(findFieldsWritten);
}

function findFieldsWritten(audit: Audit): Set<Field> {
  const steps = allScripts(audit).flatMap((script) => allSteps(script.steps));
  return new Set(
    steps.flatMap((step) => {
      if (step.kind === "add") return step.sets.map(({ field }) => field);
      return "spot" in step ? step.spot.field : [];
    }),
  );
}

/** The step that rolls a check on its own. */
export function ownStep({ plain }: Check): CheckStep {
  return plain.steps.findLast((step) => step.kind === "check") as CheckStep;
}

/** The keys of the entries that some formulas spell out, and any other words in them. */
export function namesSpelled(nodes: readonly Node[]): Set<string> {
  return new Set(
    nodes.flatMap((node) => {
      if (node.kind === "constant") return typeof node.value === "string" ? nameKey(node.value) : [];
      return node.kind === "field" && isSpelledOut(node) ? nameKey(node.slot.label) : [];
    }),
  );
}

/** Whether a part of a game's file has a name in its formulas. Dice and options leave no trace of theirs in a tree. */
export function mentions(doc: Doc | undefined, name: string): boolean {
  if (doc?.kind === "text") return doc.text.split(/[^\p{L}\p{N}_]+/u).some((word) => sameName(word, name));
  if (doc?.kind === "list") return doc.items.some((item) => mentions(item, name));
  return (
    doc?.pairs.some(({ key, value }) => !["text", "label", "message"].includes(key) && mentions(value, name)) ?? false
  );
}
