/**
 * What a stored field's cell holds. Where the field's default and bounds are fixed, that is simply its value. Otherwise
 * the field is *optional*: the cell has what the interpreter stores, or `NaN` while that is nothing.
 */
import { FormulaError } from "../../../formula/error.ts";
import type { Value } from "../../../formula/value.ts";
import type { Field } from "../../../game/model/sheet/field.ts";
import { RuleError } from "../../../rules/errors.ts";
import type { Instance } from "../../../rules/state/instance.ts";
import { type Code, INT, js, type Range, ranged } from "../code.ts";
import type { Unit } from "../unit.ts";

export function isOptional(unit: Unit, field: Field): boolean {
  return unit.once("optional", field, () => {
    const type = field.entityType;
    if (field.holds || field.link !== undefined) return false;
    // Whether anything is stored decides who has rolled initiative, and which things join a stack.
    if (field === unit.game.vocabulary.builtIn.initiative || (type.quantity && unit.assumed.loose.has(type)))
      return true;
    if (unit.dependencies.hasLiveDefault(field)) return true;
    return unit.things.of(type).some((thing) => Number.isNaN(defaultOf(unit, thing, field)));
  });
}

/** A stored field's cell before any fight. */
export function firstCell(unit: Unit, thing: Instance, field: Field): number {
  const stored = thing.stored[field.index];
  const first = !isOptional(unit, field)
    ? beforehand(unit, thing, () => thing.base(field.index))
    : stored === undefined
      ? NaN
      : unit.layout.encode(stored, thing);
  if (!Number.isNaN(first) && (first | 0) !== first) unit.found.fractional.add(field);
  return first;
}

/** What a field would be with nothing stored in it. */
export function defaultOf(unit: Unit, thing: Instance, { index }: Field): number {
  const stored = thing.stored[index];
  thing.stored[index] = undefined;
  const value = beforehand(unit, thing, () => thing.base(index));
  thing.stored[index] = stored;
  return value;
}

/** Something that the interpreter works out before any fight, or `NaN` if it cannot. */
export function beforehand(unit: Unit, thing: Instance, read: () => Value | undefined): number {
  try {
    return unit.layout.encode(thing.owner.meter.run(read), thing);
  } catch (error) {
    if (error instanceof FormulaError || error instanceof RuleError) return NaN;
    throw error;
  }
}

/** The number in a cell that holds a value of this range. */
export function numberIn(cell: Code, range: Range): Code {
  return ranged(range.isWhole && range.limit <= INT.limit ? js`(${cell}|0)` : cell, range);
}
