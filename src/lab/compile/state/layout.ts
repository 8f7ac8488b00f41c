/**
 * Where a compiled fight keeps things. `cells` has all that changes, so copying it saves the fight. `lists` and `reals`
 * have what does not: lists, which are never altered once they are made, and a column for each fixed field.
 *
 * A thing is known by its row, unless things of its type come and go. Then it is the address of a record in `cells`,
 * which begins with its row. Either way, a stored field's cell is at the field's offset plus the thing.
 */
import type { Node } from "../../../formula/check/tree.ts";
import type { Unrolled, Value } from "../../../formula/value.ts";
import type { EntityType } from "../../../game/model/sheet/entity-type.ts";
import type { Field } from "../../../game/model/sheet/field.ts";
import { Instance } from "../../../rules/state/instance.ts";
import { type Code, constant, flag, GIVE_UP, INT, js, NO, present, ranged } from "../code.ts";
import type { Unit } from "../unit.ts";
import { Uncompilable } from "../unit.ts";
import { firstCell } from "./cells.ts";

/** Stored dice are one number: which formula, plus this many times the thing that has it. */
export const DICE_FORMULAS = 4096;

export class Layout {
  readonly cells: number[] = [];
  readonly lists: number[] = [0];
  readonly reals: number[] = [];
  /** The stored formulas that fights can meet, each with the type of thing that has it. */
  readonly diceFormulas: { readonly node: Node; readonly type: EntityType }[] = [];
  private readonly records = new Map<Instance, number>();

  constructor(private readonly unit: Unit) {
    const { assumed, things } = unit;
    const sizeOf = (type: EntityType): number => 1 + this.recordFields(type).length;
    // Nothing is a record of zeros, so reading a field of it needs no test.
    this.reserve(new Array<number>(Math.max(0, ...[...assumed.loose].map(sizeOf))).fill(0));
    for (const type of assumed.loose) {
      for (const thing of things.of(type)) {
        if (!things.isTemplate(thing)) this.records.set(thing, this.reserve(new Array<number>(sizeOf(type)).fill(0)));
      }
    }
  }

  fillRecords(): void {
    for (const [thing, at] of this.records) {
      for (const [index, value] of this.recordOf(thing).entries()) this.cells[at + index] = value;
    }
  }

  /** Gives the offset of some new cells. */
  reserve(values: readonly number[]): number {
    const offset = this.cells.length;
    for (const value of values) this.cells.push(value);
    return offset;
  }

  /** A cell for each row of a type. */
  reserveFor(type: EntityType, first: (thing: Instance) => number): number {
    return this.reserve([0, ...this.unit.things.of(type).map(first)]);
  }

  offsetOf(field: Field): number {
    const { unit } = this;
    const type = field.entityType;
    if (!unit.assumed.isStored(field)) unit.found.changed.add(field);
    if (unit.assumed.loose.has(type)) return 1 + this.recordFields(type).indexOf(field);
    return unit.once("offset", field, () => this.reserveFor(type, (thing) => firstCell(unit, thing, field)));
  }

  cell(field: Field, thing: Code): Code {
    return js`cells[${this.offsetOf(field)}+${thing}]`;
  }

  /** The fields that a record has cells for, in order. */
  recordFields(type: EntityType): readonly Field[] {
    const { unit } = this;
    return unit.once("record", type, () => type.fields.filter((field) => unit.assumed.isStored(field)));
  }

  recordOf(thing: Instance): number[] {
    const { unit } = this;
    return [
      unit.things.rowOf(thing),
      ...this.recordFields(thing.entityType).map((field) => firstCell(unit, thing, field)),
    ];
  }

  /** Gives the address of a list. */
  list(items: readonly number[]): number {
    return items.length === 0 ? 0 : this.table([items.length, ...items]);
  }

  /** Gives the address of some whole numbers that never change. */
  table(values: readonly number[]): number {
    return this.unit.once("table", values.join(), () => append(this.lists, values));
  }

  /** What a thing of a type has, where no fight changes that. `NaN` stands for a value that cannot be worked out. */
  column(type: EntityType, thing: Code, given: (thing: Instance) => number): Code {
    return thing.value === 0 ? NO : this.columnOf(type, given)(thing);
  }

  /** The same, for a column that will be read in many places. */
  columnOf(type: EntityType, given: (thing: Instance) => number): (thing: Code) => Code {
    const { unit } = this;
    const isLoose = unit.assumed.loose.has(type);
    const values = [0, ...unit.things.of(type).map(given)];
    const [, first = 0] = values;
    const known = values.slice(1).filter((value) => !Number.isNaN(value));
    const isFaulty = known.length < values.length - 1;
    const isConstant = !isFaulty && known.every((value) => value === first);
    const isSmall = values.every((value) => (value | 0) === value);
    const range = {
      isWhole: known.every(Number.isInteger),
      limit: known.reduce((most, value) => Math.max(most, Math.abs(value)), 0),
    };
    let offset: number | undefined;
    return (thing) => {
      const value = thing.value === 0 ? 0 : isLoose || thing.value === undefined ? undefined : values[thing.value];
      if (value !== undefined) return Number.isNaN(value) ? GIVE_UP : constant(value);
      if (isConstant && (thing.isPresent || first === 0)) return constant(first);
      const row = isLoose ? js`(cells[${thing}]|0)` : thing;
      offset ??= isSmall ? this.table(values) : append(this.reals, values);
      const cell = isSmall ? js`lists[${offset}+${row}]` : js`reals[${offset}+${row}]`;
      const found = ranged(isFaulty ? js`(${cell}===${cell}?${cell}:${GIVE_UP})` : cell, range);
      return thing.isPresent && known.every((each) => each > 0) ? present(found) : found;
    };
  }

  /** Yes or no for each thing. */
  test(type: EntityType, thing: Code, holds: (thing: Instance) => boolean): Code {
    const column = this.column(type, thing, (each) => Number(holds(each)));
    return column.value === undefined ? flag(js`${column}!==0`) : column;
  }

  ownerOf(type: EntityType, thing: Code): Code {
    return type.kind === "character" ? thing : this.column(type, thing, ({ owner }) => this.unit.things.rowOf(owner));
  }

  /** A value as a number. `from` is the thing whose field has given it. */
  encode(value: Value | undefined, from?: Instance): number {
    if (value === undefined || value === null) return 0;
    if (typeof value === "string") return this.unit.machine.texts.idOf(value);
    if (typeof value !== "object") return Number(value);
    if (value instanceof Instance) return this.idOf(value, from);
    if ("node" in value) return this.diceFormulaOf(value) + DICE_FORMULAS * this.idOf(value.it as Instance, from);
    const items = (value as readonly Instance[]).map((item) => this.idOf(item, from));
    return items.some(Number.isNaN) ? NaN : this.list(items);
  }

  /** Which formula some stored dice are, from 1. */
  diceFormulaOf({ node, it }: Unrolled): number {
    const type = (it as Instance).entityType;
    const number = this.unit.once(`dice of ${type.index}`, node, () => this.diceFormulas.push({ node, type }));
    if (number >= DICE_FORMULAS) throw new Uncompilable();
    return number;
  }

  private idOf(thing: Instance, from: Instance | undefined): number {
    const { things, assumed } = this.unit;
    if (!things.meet(thing, from)) return NaN;
    return assumed.loose.has(thing.entityType) ? (this.records.get(thing) ?? 0) : things.rowOf(thing);
  }
}

/** A cell that is known to hold a whole number, which JavaScript engines can then keep as one. */
export function wholeCell(cell: Code): Code {
  return ranged(js`(${cell}|0)`, INT);
}

function append(to: number[], values: readonly number[]): number {
  const offset = to.length;
  for (const value of values) to.push(value);
  return offset;
}
