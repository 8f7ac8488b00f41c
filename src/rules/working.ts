import type { Frame } from "../formula/frame.ts";
import { renderValue } from "../formula/render.ts";
import type { Term } from "../formula/term.ts";
import { shown, trace } from "../formula/trace.ts";
import type { Sentence } from "../formula/tree.ts";
import type { Field } from "../game/field.ts";
import type { Words } from "../game/formula.ts";
import type { Actor } from "./actor.ts";
import { explainModifiers } from "./modifiers.ts";
import type { Word } from "./note.ts";
import type { Thing } from "./thing.ts";

/** Levels of working that `explain` gives: a value, what it is made of, what those are made of. */
const DETAIL = 4;

/** An entry's own number goes by the entry's name. */
export function labelFor(thing: Thing, field: Field): string {
  if (thing === thing.owner) return field.label;
  const isMain = thing.shape.kind === "group" && (field === thing.shape.main || isSigned(field));
  return isMain ? thing.name : `${thing.name} ${field.label.toLowerCase()}`;
}

/** A value that only passes another on is written as that one is. */
function isSigned({ signed, formula }: Field): boolean {
  return signed || (formula?.node.kind === "field" && (formula.node.slot as Partial<Field>).signed === true);
}

export function cite(thing: Thing, field: Field, base: boolean): Term {
  const { owner } = thing;
  const value = shown(base ? thing.base(field.index) : thing.get(field));
  const term = { value, label: labelFor(thing, field), owner: owner.id, ...(isSigned(field) && { signed: true }) };
  if (owner.detail === 0 || typeof value !== "number") return term;
  owner.detail--;
  const working = workingOf(thing, field, base);
  owner.detail++;
  return working.label === undefined && working.parts === undefined ? term : { ...term, parts: [working] };
}

/** A value with its working in `parts`, unless it is just a number that someone chose. */
export function explain(thing: Thing, field: Field): Term {
  try {
    thing.owner.detail = DETAIL;
    return thing.owner.meter.run(() => cite(thing, field, false));
  } finally {
    thing.owner.detail = 0;
  }
}

function workingOf(thing: Thing, field: Field, base: boolean): Term {
  const { index, formula, target } = field;
  const value = shown(thing.base(index));
  if (thing.overrides?.has(index)) return { value, label: "Overridden" };
  const worked = formula && thing.stored[index] === undefined && thing.given[index] === undefined;
  const term = worked ? trace(formula.node, thing.newFrame()).term : { value };
  const modifiers = base ? undefined : thing.owner.modifiers[target];
  return modifiers ? explainModifiers(modifiers, term, thing.owner, [thing], thing.name) : term;
}

/** A sentence for the log, in which names and numbers can still be hidden. */
export function noteWords(words: Sentence, frame: Frame): Word[] {
  const character = (frame.self as Actor).shape.type;
  return words.map((word) => {
    if (typeof word === "string") return word;
    const { value, term } = trace(word.node, frame);
    return word.node.type === character && value !== null ? { actor: (value as Actor).id } : { term };
  });
}

export function sentence(words: Words, frame: Frame): string {
  return words.map((word) => (typeof word === "string" ? word : renderValue(shown(word.run(frame))))).join("");
}
