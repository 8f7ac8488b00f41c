import { walk } from "../formula/walk.ts";
import { Field } from "../game/field.ts";
import type { Formula } from "../game/formula.ts";
import type { Game } from "../game/game.ts";
import type { Shape } from "../game/shape.ts";

export function fieldsIn(formula: Formula | undefined): Field[] {
  const nodes = formula ? walk(formula.node) : [];
  return nodes.flatMap((node) => (node.kind === "field" && node.slot instanceof Field ? node.slot : []));
}

/** The groups and lists whose fields a formula is worked out from, however indirectly. */
export function sourcesOf(formula: Formula | undefined, { vocabulary }: Game): Shape[] {
  const read = new Set(fieldsIn(formula));
  const feeds = (field: Field): boolean => read.has(field) || field.dependents.some((each) => read.has(each));
  return vocabulary.shapes.filter((shape) => shape.fields.some(feeds));
}
