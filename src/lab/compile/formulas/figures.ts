/** The dice of a pool, and its sets. Each is the address in `lists` of its first number, and any others follow that. */

import type { NodeOf } from "../../../formula/check/tree.ts";
import {
  isPool,
  MIXED,
  MIXED_POOL,
  mixedName,
  POOL,
  POOL_FUNCTIONS,
  SETS,
  SETS_OF,
  setName,
} from "../../../formula/dice/pool-dice.ts";
import type { Type } from "../../../formula/value.ts";
import { EntityType } from "../../../game/model/sheet/entity-type.ts";
import { facesOfMixed, mixedOf, OF_POOL, setsOf } from "../../machine/pools.ts";
import { type Code, INT, js, NO, ranged } from "../code.ts";
import type { Scope } from "../scope.ts";
import { wholeBetween } from "./dice.ts";

/** Whether a list's items are dice or sets. */
export function isOfFigures(type: Type): boolean {
  return "shape" in type && !(type.shape instanceof EntityType);
}

function isLike(type: Type, list: Type): boolean {
  return "shape" in type && "shape" in list && type.shape === list.shape;
}

/** Slot 0 is its name. */
export function slotOfFigure({ unit, out }: Scope, type: Type, figure: Code, slot: number): Code {
  const { texts } = unit.machine;
  const held = out.hold(figure);
  const name = isLike(type, SETS) ? setName : isLike(type, MIXED_POOL) ? mixedName : (face: number) => String(face);
  const nameOf = (): Code =>
    unit.once("figure's name", "shape" in type && type.shape, () =>
      unit.helper((first: number, second: number) => texts.idOf(name(first, second))),
    );
  const value = slot === 0 ? js`${nameOf()}(lists[${held}],lists[${held}+1])` : js`lists[${held}+${slot - 1}]`;
  return out.choose(
    held,
    () => ranged(value, INT),
    () => NO,
  );
}

/** A number that is the same for two dice or sets of one list just when their names are. */
export function likenessOf(list: Type, figure: Code): Code {
  return isPool(list) ? js`lists[${figure}]` : js`(lists[${figure}]+${2 ** 32}*lists[${figure}+1])`;
}

/** A function of pools, or nothing if `rule` is none. */
export function ofPools(
  { unit, out }: Scope,
  { native: rule, args }: NodeOf<"native">,
  values: readonly Code[],
): Code | undefined {
  const [first = NO, count] = values;
  const made = (make: object, ...parts: readonly Code[]): Code =>
    out.hold(ranged(js`${unit.helper(make)}(machine,${parts})`, INT));
  const faces = (): Code => (isPool(args[0]?.type ?? POOL) ? first : made(facesOfMixed, first));
  if (rule === MIXED)
    return made(mixedOf, ...values.map((value, at) => (at % 2 === 0 ? value : wholeBetween(out, value, 1, INT.limit))));
  if (rule === SETS_OF) return made(setsOf, faces());
  const reading = POOL_FUNCTIONS.includes(rule) ? OF_POOL[rule.name] : undefined;
  return (
    reading && ranged(js`${unit.helper(reading)}(lists,${faces()},${count ?? 1})`, { isWhole: true, limit: 2 ** 45 })
  );
}
