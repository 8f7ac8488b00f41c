import { walk } from "../formula/walk.ts";
import { Field } from "../game/field.ts";
import type { Formula } from "../game/formula.ts";
import type { Game } from "../game/game.ts";
import type { Shape } from "../game/shape.ts";

export function fieldsIn(formula: Formula | undefined): Field[] {
  const nodes = formula ? walk(formula.node) : [];
  return nodes.flatMap((node) => (node.kind === "field" && node.slot instanceof Field ? node.slot : []));
}

/** Tells whether a formula is worked out from a field, however indirectly. */
export function feeds(formula: Formula | undefined): (field: Field) => boolean {
  const read = new Set(fieldsIn(formula));
  return (field) => read.has(field) || field.dependents.some((each) => read.has(each));
}

/** The groups and lists whose fields a formula is worked out from. */
export function sourcesOf(formula: Formula | undefined, { vocabulary }: Game): Shape[] {
  const isSource = feeds(formula);
  return vocabulary.shapes.filter((shape) => shape.fields.some(isSource));
}

/** Whether a budget counts a field in what is spent apart from purchases. */
export function isCounted({ budgets }: Game, field: Field): boolean {
  return budgets.some(({ spent }) => feeds(spent)(field));
}
