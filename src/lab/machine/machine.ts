import { WORK_LIMIT } from "../../formula/run/meter.ts";
import { LIMITS } from "../../game/limits.ts";
import type { Judge } from "../engine/engine.ts";

/** A generated function. It is in a box, since the machine is told of it before it exists. */
export interface Generated<Run = (...args: number[]) => number> {
  readonly run: Run;
}

/**
 * Thrown at any error or limit in a compiled fight. The interpreter then plays that fight again, and it is the one that
 * says what went wrong. So compiled code needs no messages, and has only to be sure to notice.
 */
export class GivenUp extends Error {}

const GIVEN_UP = new GivenUp();

export function giveUp(): never {
  throw GIVEN_UP;
}

/** One count stands for both of the interpreter's: its steps and dice, and the parts of its formulas. */
export const WORK = { limit: WORK_LIMIT, step: WORK_LIMIT / LIMITS.steps, part: 2 } as const;

/** Room for the things that one fight makes, for the dice of a pool above those, and for its lists. */
const ROOM = { records: 200_000, dice: 4 * LIMITS.steps, lists: 2_000_000 } as const;

/** The memory that compiled rules run in. `compile/state/layout.ts` says what lies where. */
export class Machine {
  cells = new Float64Array(0);
  lists = new Int32Array(0);
  cellsUsed = 0;
  listsUsed = 0;
  work = 0;
  /** Reactions inside one another. */
  depth = 0;
  dice: { draw(sides: number, roller: number): number } = { draw: giveUp };
  judge: Judge | undefined = undefined;
  private mostCells = 0;
  readonly texts = new Texts();
  readonly flags = new Flags(this);

  load(cells: readonly number[], lists: readonly number[]): void {
    this.mostCells = cells.length + ROOM.records;
    this.cells = new Float64Array(2 * this.mostCells + ROOM.dice);
    this.lists = new Int32Array(lists.length + ROOM.lists);
    this.cells.set(cells);
    this.lists.set(lists);
    this.cellsUsed = cells.length;
    this.listsUsed = lists.length;
    this.texts.keep();
  }

  /** Starts the count of work afresh, as each command at a table does. */
  begin(): void {
    this.work = 0;
    this.depth = 0;
  }

  spend(work: number): void {
    this.work += work;
    if (this.work > WORK.limit) giveUp();
  }

  /** Lists are never altered, so going back only has to let go of the newer ones. */
  bookmark(): () => void {
    const { cells, cellsUsed, listsUsed } = this;
    const saved = cells.slice(0, cellsUsed);
    return () => {
      cells.set(saved);
      this.cellsUsed = cellsUsed;
      this.listsUsed = listsUsed;
      this.flags.clear();
    };
  }

  /** Does something and undoes it, without a bookmark's new array: the copy lies above the dice. It cannot be nested. */
  undoing<T>(work: () => T): T {
    const { cells, cellsUsed, listsUsed } = this;
    const copy = this.mostCells + ROOM.dice;
    cells.copyWithin(copy, 0, cellsUsed);
    try {
      return work();
    } finally {
      cells.copyWithin(0, copy, copy + cellsUsed);
      this.cellsUsed = cellsUsed;
      this.listsUsed = listsUsed;
    }
  }

  newRecord(values: readonly number[]): number {
    const { cells, cellsUsed: at } = this;
    this.cellsUsed += values.length;
    if (this.cellsUsed > this.mostCells) giveUp();
    for (let index = 0; index < values.length; index++) cells[at + index] = values[index] as number;
    return at;
  }

  /** Gives the address of a list whose items are still to be written. */
  newList(length: number): number {
    const at = this.listsUsed;
    this.listsUsed += 1 + length;
    if (this.listsUsed > this.lists.length) giveUp();
    this.lists[at] = length;
    return at;
  }

  listOf(items: readonly number[]): number {
    const at = this.newList(items.length);
    for (let index = 0; index < items.length; index++) this.lists[at + 1 + index] = items[index] as number;
    return at;
  }

  itemsOf(list: number): number[] {
    const items: number[] = [];
    for (let at = list + 1; at <= list + (this.lists[list] as number); at++) items.push(this.lists[at] as number);
    return items;
  }
}

/** A number for each piece of text, the empty one being 0. */
class Texts {
  private readonly all = [""];
  private readonly ids = new Map([["", 0]]);
  private kept = 1;

  idOf(text: string): number {
    const known = this.ids.get(text);
    if (known === undefined) this.ids.set(text, this.all.push(text) - 1);
    return known ?? this.all.length - 1;
  }

  textOf(id: number): string {
    return this.all[id] as string;
  }

  keep(): void {
    this.kept = this.all.length;
  }

  /** Lets go of the text that fights have made up, which could otherwise grow with their number. */
  forgetNew(): void {
    while (this.all.length > this.kept) this.ids.delete(this.all.pop() as string);
  }
}

/** Counts flags. While a check can still be rerolled they are held back, since only the final roll's count. */
class Flags {
  private holding: number | undefined = undefined;
  private held: { readonly local: number; readonly cell: number }[] = [];

  constructor(private readonly machine: Machine) {}

  raise(cell: number): void {
    if (this.holding === undefined) (this.machine.cells[cell] as number)++;
    else this.held.push({ local: this.holding, cell });
  }

  /** Forgets what the last roll of a local raised. */
  holdFor(local: number): void {
    this.holding = local;
    if (this.held.length > 0) this.held = this.held.filter((each) => each.local !== local);
  }

  stopHolding(): void {
    this.holding = undefined;
  }

  release(): void {
    for (const { cell } of this.held) this.raise(cell);
    this.clear();
  }

  clear(): void {
    this.holding = undefined;
    if (this.held.length > 0) this.held = [];
  }
}
