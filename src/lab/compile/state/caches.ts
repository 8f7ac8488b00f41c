/**
 * Costly values are kept until something that they are worked out from changes. A character's is cleared by writing
 * `NaN` over it. Entries and held things are many, so theirs carry a stamp, which goes stale when the owner's moves on.
 */

import type { Field } from "../../../game/model/sheet/field.ts";
import { type Code, flag, js, NO } from "../code.ts";
import { type Scope, scopeOf, THING } from "../scope.ts";
import type { Unit } from "../unit.ts";
import { numberIn } from "./cells.ts";
import { recheckOut } from "./standing.ts";

interface Cache {
  readonly field: Field;
  readonly values: number;
  readonly stamps: { readonly ofThings: number; readonly ofOwners: number } | undefined;
}

export function cached(
  scope: Scope,
  field: Field,
  thing: Code,
  workOut: (scope: Scope, field: Field, thing: Code) => Code,
): Code {
  const { unit, out } = scope;
  const { layout } = unit;
  const type = field.entityType;
  const isKept = !unit.dependencies.of(field).isVolatile && !unit.assumed.loose.has(type);
  const cache = isKept ? unit.once("cache", field, () => newCache(unit, field)) : undefined;
  const fresh = unit.define("value", field, [THING], (inner, it) => {
    const value = inner.hold(workOut(scopeOf(unit, inner, NO), field, it));
    if (cache) inner.line(js`cells[${cache.values}+${it}]=${value}`);
    if (cache?.stamps)
      inner.line(js`cells[${cache.stamps.ofThings}+${it}]=cells[${cache.stamps.ofOwners}+${layout.ownerOf(type, it)}]`);
    return value;
  });
  if (!cache) return fresh.call(thing);
  const cell = js`cells[${cache.values}+${thing}]`;
  const isValid = cache.stamps
    ? js`cells[${cache.stamps.ofThings}+${thing}]===cells[${cache.stamps.ofOwners}+${layout.ownerOf(type, thing)}]`
    : js`${cell}===${cell}`;
  return out.choose(
    flag(isValid),
    () => numberIn(cell, fresh.result),
    () => fresh.call(thing),
  );
}

function newCache({ layout, game }: Unit, field: Field): Cache {
  const [type, { character }] = [field.entityType, game.vocabulary];
  const values = layout.reserveFor(type, () => NaN);
  if (type === character) return { field, values, stamps: undefined };
  return {
    field,
    values,
    stamps: { ofThings: layout.reserveFor(type, () => 0), ofOwners: layout.reserveFor(character, () => 1) },
  };
}

/** Clears what an actor has cached: all that is worked out from `changed`, or without that, everything. */
export function forget({ unit, out }: Scope, actor: Code, changed?: Field): void {
  const isStale = (field: Field): boolean => !changed || unit.dependencies.of(field).stored.has(changed);
  const clear = ({ values, stamps }: Cache): Code =>
    stamps ? js`cells[${stamps.ofOwners}+${actor}]++` : js`cells[${values}+${actor}]=NaN`;
  out.later(() => [...unit.made<Cache>("cache").values()].filter(({ field }) => isStale(field)).map(clear));
  if (isStale(unit.game.roles.out)) recheckOut({ unit, out }, actor);
}
