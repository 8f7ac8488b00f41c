import type { Sentence } from "../../formula/check/tree.ts";
import { renderValue } from "../../formula/explain/render.ts";
import type { Term } from "../../formula/explain/term.ts";
import { SEVERAL_OWNERS } from "../../formula/explain/term.ts";
import { shown, trace } from "../../formula/explain/trace.ts";
import type { Frame } from "../../formula/run/frame.ts";
import type { Words } from "../../game/model/formula.ts";
import type { Field } from "../../game/model/sheet/field.ts";
import type { Actor } from "../state/actor.ts";
import type { Instance } from "../state/instance.ts";
import { explainModifiers } from "../state/modifiers.ts";
import type { Word } from "./note.ts";

/** Levels of working that `explain` gives: a value, what it is made of, what those are made of. */
const DETAIL = 4;

/** An entry's own number goes by the entry's name. */
export function labelFor(instance: Instance, field: Field): string {
  if (instance === instance.owner) return field.label;
  const isMain = instance.entityType.kind === "group" && (field === instance.entityType.main || isSigned(field));
  return isMain ? instance.name : `${instance.name} ${field.label.toLowerCase()}`;
}

/** Whether a field is shown with its sign. A value that only copies a signed field is signed too. */
function isSigned({ signed, formula }: Field): boolean {
  return signed || (formula?.node.kind === "field" && (formula.node.slot as Partial<Field>).signed === true);
}

export function cite(instance: Instance, field: Field, base: boolean): Term {
  const { owner } = instance;
  const value = shown(base ? instance.base(field.index) : instance.get(field));
  const term = {
    value,
    label: labelFor(instance, field),
    owner: field.isPrivate ? SEVERAL_OWNERS : owner.id,
    ...(isSigned(field) && { signed: true }),
  };
  if (owner.detail === 0 || typeof value !== "number") return term;
  owner.detail--;
  const working = workingOf(instance, field, base);
  owner.detail++;
  return working.label === undefined && working.parts === undefined ? term : { ...term, parts: [working] };
}

/** A value with its working in `parts`, unless it is just a number that someone chose. */
export function explain(instance: Instance, field: Field): Term {
  try {
    instance.owner.detail = DETAIL;
    return instance.owner.meter.run(() => cite(instance, field, false));
  } finally {
    instance.owner.detail = 0;
  }
}

function workingOf(instance: Instance, field: Field, base: boolean): Term {
  const { index, formula, target } = field;
  const value = shown(instance.base(index));
  if (instance.overrides?.has(index)) return { value, label: "Overridden" };
  const worked = formula && instance.stored[index] === undefined && instance.given[index] === undefined;
  const term = worked ? trace(formula.node, instance.newFrame()).term : { value };
  const modifiers = base ? undefined : instance.owner.modifiers[target];
  return modifiers ? explainModifiers(modifiers, term, instance.owner, [instance], instance.name) : term;
}

/** A sentence for the log, in which names and numbers can still be hidden. */
export function noteWords(words: Sentence, frame: Frame): Word[] {
  const character = (frame.self as Actor).entityType.type;
  return words.map((word) => {
    if (typeof word === "string") return word;
    const { value, term } = trace(word.node, frame);
    return word.node.type === character && value !== null ? { actor: (value as Actor).id } : { term };
  });
}

export function sentence(words: Words, frame: Frame): string {
  return words.map((word) => (typeof word === "string" ? word : renderValue(shown(word.run(frame))))).join("");
}
