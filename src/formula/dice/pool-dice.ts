// A pool is a list whose members are dice, so that `count`, `sum` and their kin go through it as through any list.

import type { Term } from "../explain/term.ts";
import { Meter } from "../run/meter.ts";
import { nameKey } from "../suggest.ts";
import type { Members, Native, Slot, Subject, Type, Value } from "../value.ts";
import { NUMBER } from "../value.ts";

export const FACE: Slot = { index: 1, label: "face", type: NUMBER, blank: 0 };

/** Something that is only a few numbers, in the slots from 1 on. */
function figures(one: string, labels: readonly string[]): Members {
  const slots = labels.map((label, at): Slot => (label === FACE.label ? FACE : { ...FACE, index: at + 1, label }));
  return {
    one,
    main: slots[0],
    sameByName: true,
    counted: undefined,
    quantity: undefined,
    member: (name) => slots.find(({ label }) => label === nameKey(name)),
    memberNames: () => labels,
    entryName: () => undefined,
    entryNames: () => [],
  };
}

export const DIE = figures("die", ["face"]);
export const POOL: Type = { kind: "list", shape: DIE };
/** Several pools read as one. A die's `place` is 1 for the highest face, and among equal faces the smaller die is ahead. */
export const MIXED_POOL: Type = { kind: "list", shape: figures("die", ["face", "sides", "place"]) };
export const SETS: Type = { kind: "list", shape: figures("set", ["height", "width"]) };

export function isPool(type: Type): boolean {
  return type.kind === "list" && type.shape === DIE;
}

export function holdsDice(type: Type): boolean {
  return type.kind === "list" && type.shape.main === FACE;
}

const NOBODY = { meter: new Meter() };

/** One die of a pool, or one set of them, as formulas see it. */
export class PoolDie implements Subject {
  readonly name: string;
  readonly owner = NOBODY;
  readonly slots: readonly Value[];
  readonly modifiers = [];

  constructor(
    readonly face: number,
    name = String(face),
    more: readonly number[] = [],
  ) {
    this.name = name;
    this.slots = [name, face, ...more];
  }

  derive(index: number): Value {
    return this.slots[index] ?? null;
  }

  base(index: number): Value {
    return this.derive(index);
  }

  cite(index: number): Term {
    return { value: this.slots[index] as number };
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

/** How many dice show each face. */
function widthsIn(pool: Value | undefined): Map<number, number> {
  const widths = new Map<number, number>();
  for (const face of facesIn(pool)) widths.set(face, (widths.get(face) ?? 0) + 1);
  return widths;
}

function largestSet([pool]: readonly Value[]): number {
  return Math.max(0, ...widthsIn(pool).values());
}

export function setName(height: number, width: number): string {
  return `${width}×${height}`;
}

export function mixedName(face: number, sides: number): string {
  return `${face} on a d${sides}`;
}

/** A pool's sets of two or more equal faces: the widest first, and of those the highest. */
export const SETS_OF: Native = {
  name: "sets",
  run: ([pool]) =>
    [...widthsIn(pool)]
      .filter(([, width]) => width > 1)
      .sort(([a, aWidth], [b, bWidth]) => bWidth - aWidth || b - a)
      .map(([height, width]) => new PoolDie(height, setName(height, width), [width])),
};

/** Makes a mixed pool, in the order of its places. It takes each pool, followed by the sides of its dice. */
export const MIXED: Native = {
  name: "dice",
  run: (parts) =>
    parts
      .flatMap((part, at) =>
        at % 2 === 0 ? facesIn(part).map((face) => ({ face, sides: Number(parts[at + 1]) })) : [],
      )
      .sort((a, b) => b.face - a.face || a.sides - b.sides)
      .map(({ face, sides }, at) => new PoolDie(face, mixedName(face, sides), [sides, at + 1])),
};

/** What can be asked of a pool, besides what can be asked of any list. */
export const POOL_FUNCTIONS: readonly Native[] = [
  { name: "highest", run: sumOfFirst((a, b) => b - a) },
  { name: "lowest", run: sumOfFirst((a, b) => a - b) },
  { name: "matches", run: largestSet },
];
