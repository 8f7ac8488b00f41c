// A pool is a list whose members are dice, so that `count`, `sum` and their kin go through it as through any list.

import type { Term } from "../explain/term.ts";
import { Meter } from "../run/meter.ts";
import { nameKey } from "../suggest.ts";
import type { Members, Native, Slot, Subject, Type, Value } from "../value.ts";
import { NUMBER } from "../value.ts";

export const FACE: Slot = { index: 1, label: "face", type: NUMBER, blank: 0 };

export const DIE: Members = {
  one: "die",
  main: FACE,
  sameByName: true,
  counted: undefined,
  quantity: undefined,
  member: (name) => (nameKey(name) === FACE.label ? FACE : undefined),
  memberNames: () => [FACE.label],
  entryName: () => undefined,
  entryNames: () => [],
};

export const POOL: Type = { kind: "list", shape: DIE };

export function isPool(type: Type): boolean {
  return type.kind === "list" && type.shape === DIE;
}

const NOBODY = { meter: new Meter() };

/** One die of a pool, as formulas see it. */
export class PoolDie implements Subject {
  readonly name: string;
  readonly owner = NOBODY;
  readonly slots: readonly Value[];
  readonly modifiers = [];

  constructor(readonly face: number) {
    this.name = String(face);
    this.slots = [this.name, face];
  }

  derive(index: number): Value {
    return this.slots[index] ?? null;
  }

  base(index: number): Value {
    return this.derive(index);
  }

  cite(): Term {
    return { value: this.face };
  }

  modify(_target: number, value: number): number {
    return value;
  }

  modifyTerm(_target: number, term: Term): Term {
    return term;
  }
}

function facesIn(pool: Value | undefined): number[] {
  return (pool as readonly PoolDie[]).map(({ face }) => face);
}

/** The sum of the first few faces, one by default, when they are put in this order. */
function sumOfFirst(order: (a: number, b: number) => number): Native["run"] {
  return ([pool, count = 1]) =>
    facesIn(pool)
      .sort(order)
      .slice(0, Math.max(0, Number(count)))
      .reduce((sum, face) => sum + face, 0);
}

function largestSet([pool]: readonly Value[]): number {
  const sizes = new Map<number, number>();
  for (const face of facesIn(pool)) sizes.set(face, (sizes.get(face) ?? 0) + 1);
  return Math.max(0, ...sizes.values());
}

/** What can be asked of a pool, besides what can be asked of any list. */
export const POOL_FUNCTIONS: readonly Native[] = [
  { name: "highest", run: sumOfFirst((a, b) => b - a) },
  { name: "lowest", run: sumOfFirst((a, b) => a - b) },
  { name: "matches", run: largestSet },
];
