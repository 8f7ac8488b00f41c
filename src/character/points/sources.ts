import { walk } from "../../formula/check/walk.ts";
import type { GameFormula } from "../../game/model/formula.ts";
import type { Game } from "../../game/model/game.ts";
import type { EntityType } from "../../game/model/sheet/entity-type.ts";
import { Field } from "../../game/model/sheet/field.ts";

export function fieldsIn(formula: GameFormula | undefined): Field[] {
  const nodes = formula ? walk(formula.node) : [];
  return nodes.flatMap((node) => (node.kind === "field" && node.slot instanceof Field ? node.slot : []));
}

/** Tells whether a formula is worked out from a field, however indirectly. */
export function feeds(formula: GameFormula | undefined): (field: Field) => boolean {
  const read = new Set(fieldsIn(formula));
  return (field) => read.has(field) || field.dependents.some((each) => read.has(each));
}

/** The groups and lists whose fields a formula is worked out from. */
export function sourcesOf(formula: GameFormula | undefined, { vocabulary }: Game): EntityType[] {
  const isSource = feeds(formula);
  return vocabulary.entityTypes.filter((entityType) => entityType.fields.some(isSource));
}

/** Whether a budget counts a field in what is spent apart from purchases. */
export function isCounted({ budgets }: Game, field: Field): boolean {
  return budgets.some(({ spent }) => feeds(spent)(field));
}
