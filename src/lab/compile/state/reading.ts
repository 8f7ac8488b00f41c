/** Reading a field of a thing. This is `Instance.get` and `Instance.base`, compiled. */

import type { Node } from "../../../formula/check/tree.ts";
import { walk } from "../../../formula/check/walk.ts";
import type { Unrolled, Value } from "../../../formula/value.ts";
import type { EntityType } from "../../../game/model/sheet/entity-type.ts";
import type { Field } from "../../../game/model/sheet/field.ts";
import type { Instance } from "../../../rules/state/instance.ts";
import { type Code, flag, INT, js, NO, present, ranged, widest, YES } from "../code.ts";
import { formula } from "../formulas/formula.ts";
import { math, minus, plus } from "../operators.ts";
import { type Scope, scopeOf, THING } from "../scope.ts";
import type { Callable, Unit } from "../unit.ts";
import { cached } from "./caches.ts";
import { beforehand, isOptional, numberIn } from "./cells.ts";
import { fieldOf } from "./dependencies.ts";
import { fromFight } from "./fight-facts.ts";
import { DICE_FORMULAS } from "./layout.ts";
import { applyModifiers } from "./modifiers.ts";
import { modifiersOf } from "./rosters.ts";

/** A formula of more parts than this gets a function and a cache. A smaller one is written out where it is read. */
const SMALL = 14;

export function read(scope: Scope, field: Field, thing: Code): Code {
  const { unit } = scope;
  const { isLive } = unit.dependencies.of(field);
  if (!isLive) return fixed(unit, "value", field, (each) => each.get(field))(thing);
  if (!isModified(unit, field) && weightOf(unit, field) <= SMALL) return readBase(scope, field, thing);
  return ofSomething(scope, thing, (it) => cached(scope, field, it, modified));
}

/** The value before modifiers. */
export function readBase(scope: Scope, field: Field, thing: Code): Code {
  const { unit } = scope;
  const isStored = unit.assumed.isStored(field);
  if (field.outside && field.link === undefined) return fromFight(unit, field.outside.kind, thing);
  if (!isStored && !unit.dependencies.hasLiveDefault(field))
    return fixed(unit, "base", field, (each) => each.base(field.index))(thing);
  const isBare =
    isStored && !isOptional(unit, field) && !unit.things.of(field.entityType).some((it) => isOverridden(it, field));
  if (isBare) return numberIn(unit.layout.cell(field, thing), unit.rangeOf(field));
  return ofSomething(scope, thing, (it) => {
    if (weightOf(unit, field) <= SMALL) return base(scope, field, it);
    return unit.define("base", field, [THING], (out, each) => base(scopeOf(unit, out, NO), field, each)).call(it);
  });
}

/** A function that the machine can call to read a field. */
export function readerOf(unit: Unit, field: Field): Callable {
  return unit.define("reader", field, [THING], (out, thing) => read(scopeOf(unit, out, NO), field, thing));
}

export function isActive(scope: Scope, { active }: EntityType, thing: Code): Code {
  return active ? read(scope, active, thing) : YES;
}

export function piecesOf(scope: Scope, { quantity }: EntityType, thing: Code): Code {
  return quantity ? read(scope, quantity, thing) : YES;
}

/** A level, brought within a track's bounds. */
export function clamped(scope: Scope, { min, max }: Field, thing: Code, level: Code): Code {
  const [least, most] = [min, max].map((bound) => bound && read(scope, bound, thing));
  const capped = most ? math("min", level, most) : level;
  const within = least ? math("max", capped, least) : capped;
  return least && most ? { ...within, limit: Math.min(within.limit, widest([least, most]).limit) } : within;
}

/** How far a track's full level has moved from the one that its stored level is measured against. */
export function driftOf(scope: Scope, track: Field, thing: Code): Code {
  if (!track.followsMax || !scope.unit.dependencies.hasLiveDefault(track)) return NO;
  const measured = fixed(
    scope.unit,
    "full level",
    track,
    (each) => each.fullLevels?.[track.index] ?? each.fullLevel(track),
  )(thing);
  return minus(clamped(scope, track, thing, unstored(scope, track, thing)), measured);
}

/** A column that the interpreter works out. */
function fixed(
  unit: Unit,
  topic: string,
  field: Field,
  give: (thing: Instance) => Value | undefined,
): (thing: Code) => Code {
  return unit.once(`column of ${topic}`, field, () =>
    unit.layout.columnOf(field.entityType, (each) => beforehand(unit, each, () => give(each))),
  );
}

/** Every field of nothing is blank. */
function ofSomething({ out }: Scope, thing: Code, give: (thing: Code) => Code): Code {
  const held = out.hold(thing);
  return out.choose(
    held,
    () => give(present(held)),
    () => NO,
  );
}

function isModified(unit: Unit, field: Field): boolean {
  return modifiersOf(unit, field.target).cases.length > 0 && !(field.kind === "inner" && field.formula);
}

function isOverridden({ overrides }: Instance, { index }: Field): boolean {
  return overrides?.has(index) ?? false;
}

function modified(scope: Scope, field: Field, thing: Code): Code {
  const { unit, out } = scope;
  const value = out.hold(base(scope, field, thing));
  if (!isModified(unit, field)) return value;
  const owner = unit.layout.ownerOf(field.entityType, thing);
  const isFinal = unit.layout.test(field.entityType, thing, (each) => isOverridden(each, field));
  return out.choose(
    isFinal,
    () => value,
    () => applyModifiers(scope, { target: field.target, field }, value, owner, [thing]),
  );
}

function base(scope: Scope, field: Field, thing: Code): Code {
  const { unit, out } = scope;
  const isStored = unit.assumed.isStored(field);
  const written = (each: Instance): Value | undefined =>
    each.overrides?.get(field.index) ?? (isStored ? undefined : each.stored[field.index]);
  return either(scope, field, thing, written, () => {
    if (!isStored) return unstored(scope, field, thing);
    const cell = unit.layout.cell(field, thing);
    const stored = numberIn(cell, unit.rangeOf(field));
    if (!isOptional(unit, field)) return stored;
    const level = out.choose(
      flag(js`${cell}===${cell}`),
      () => plus(stored, driftOf(scope, field, thing)),
      () => unstored(scope, field, thing),
    );
    return field.kind === "track" ? clamped(scope, field, thing, level) : level;
  });
}

function unstored(scope: Scope, field: Field, thing: Code): Code {
  const { unit, out } = scope;
  return either(
    scope,
    field,
    thing,
    ({ given }) => given[field.index],
    () => {
      if (field.start) return read(scope, field.start, thing);
      if (!field.formula) return NO;
      out.charge(field.formula.text.length);
      return formula(scopeOf(unit, out, unit.layout.ownerOf(field.entityType, thing), thing), field.formula.node);
    },
  );
}

/** What a sheet or the game says of a thing, and for any thing of which they say nothing, what `otherwise` gives. */
function either(
  scope: Scope,
  field: Field,
  thing: Code,
  said: (thing: Instance) => Value | undefined,
  otherwise: () => Code,
): Code {
  const { unit, out } = scope;
  const { layout } = unit;
  const type = field.entityType;
  const column = (): Code => {
    if (field.type.kind !== "dice")
      return layout.column(type, thing, (each) => beforehand(unit, each, () => said(each)));
    const which = layout.column(type, thing, (each) => (said(each) ? layout.diceFormulaOf(said(each) as Unrolled) : 0));
    return ranged(js`(${which}+${DICE_FORMULAS}*${thing})`, INT);
  };
  return out.choose(
    layout.test(type, thing, (each) => said(each) !== undefined),
    column,
    otherwise,
  );
}

/** How many parts it takes to write a field's base out in place. Going through a list counts as many. */
function weightOf(unit: Unit, field: Field): number {
  const of = (read: Field | undefined, isBase = false): number => {
    if (!read || !unit.dependencies.of(read).isLive || (!isBase && isModified(unit, read))) return 1;
    const weight = weightOf(unit, read);
    return weight <= SMALL ? weight : 1;
  };
  const ofNode = (node: Node): number =>
    node.kind === "gather" ? SMALL : node.kind === "field" ? of(fieldOf(node), node.base) : 1;
  return unit.once("weight", field, () => {
    if (!unit.dependencies.hasLiveDefault(field)) return 1;
    const parts = field.formula ? walk(field.formula.node).map(ofNode) : [];
    const weight = parts.reduce((sum, part) => sum + part, of(field.min) + of(field.max) + of(field.start));
    return field.followsMax ? 3 * weight : weight;
  });
}
