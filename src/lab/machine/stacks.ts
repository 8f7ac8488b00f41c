import type { Holder, Holdings } from "./holdings.ts";
import type { Generated } from "./machine.ts";

interface Counting {
  readonly name: Generated;
  /** Whether nothing sets a thing apart from a new one of its name. */
  readonly isPlain: Generated;
  readonly pieces: Generated;
  readonly setPieces: Generated;
}

/** Adds and removes the things of one list. This is `rules/steps/holding.ts`, for a compiled fight. */
export class Stacks {
  constructor(
    private readonly holdings: Holdings,
    /** The offsets of the cells that the pieces of a stack share. */
    private readonly state: readonly number[],
    private readonly counting: Counting | undefined,
  ) {}

  add(place: Holder, holder: number, row: number, name: number, mayStack: number): number {
    const { holdings, counting } = this;
    const isAlike = (each: number): boolean => counting?.name.run(each) === name && counting.isPlain.run(each) !== 0;
    const stack = mayStack && counting && holdings.held(place, holder).find(isAlike);
    if (stack && counting) {
      counting.setPieces.run(stack, counting.pieces.run(stack) + 1);
      return stack;
    }
    holdings.count(1);
    const added = holdings.create(holdings.blueprint(place.type, row));
    holdings.change(place, holder, 0, added);
    return added;
  }

  remove(type: number, thing: number): void {
    const { holdings, counting } = this;
    const found = holdings.blueprintOf(type, thing).isInnate ? undefined : holdings.holderOf(type, thing);
    if (!found) return;
    const pieces = counting?.pieces.run(thing) ?? 1;
    if (pieces > 1) counting?.setPieces.run(thing, pieces - 1);
    else {
      holdings.count(-1);
      holdings.change(found.holder, found.thing, thing, 0);
    }
  }

  stateOf(stack: number): number[] {
    const { cells } = this.holdings.machine;
    return this.state.map((offset) => cells[offset + stack] as number);
  }

  /** Gives a stack another state, all but its quantity, and returns the one that it had. */
  exchange(owner: number, stack: number, state: readonly number[]): number[] {
    const replaced = this.stateOf(stack);
    for (const [at, offset] of this.state.entries()) this.holdings.machine.cells[offset + stack] = state[at] as number;
    this.holdings.refresh(owner);
    return replaced;
  }
}
