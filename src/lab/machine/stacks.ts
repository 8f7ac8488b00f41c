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
    const held = holdings.held(place, holder);
    const stack =
      mayStack && counting && held.find((each) => counting.name.run(each) === name && counting.isPlain.run(each));
    if (stack && counting) {
      counting.setPieces.run(stack, counting.pieces.run(stack) + 1);
      return stack;
    }
    holdings.count(1);
    const added = holdings.create(holdings.blueprint(place.type, row));
    held.push(added);
    holdings.replace(place, holder, held, [added]);
    return added;
  }

  remove(type: number, thing: number): void {
    const { holdings, counting } = this;
    const { owner, isInnate } = holdings.blueprintOf(type, thing);
    if (isInnate) return;
    holdings.visit(owner, (holder, { holders }) => {
      for (const { place } of holders) {
        const held = place?.type === type ? holdings.held(place, holder) : [];
        if (!place || !held.includes(thing)) continue;
        const pieces = counting?.pieces.run(thing) ?? 1;
        if (pieces > 1) counting?.setPieces.run(thing, pieces - 1);
        else {
          holdings.count(-1);
          holdings.replace(
            place,
            holder,
            held.filter((each) => each !== thing),
            [thing],
          );
        }
      }
    });
  }

  stateOf(stack: number): number[] {
    const { cells } = this.holdings.machine;
    return this.state.map((offset) => cells[offset + stack] as number);
  }

  /** Gives a stack another state, all but its quantity, and returns the one that it had. */
  exchange(owner: number, stack: number, state: readonly number[]): number[] {
    const replaced = this.stateOf(stack);
    for (const [at, offset] of this.state.entries()) this.holdings.machine.cells[offset + stack] = state[at] as number;
    this.holdings.refresh(owner, true);
    return replaced;
  }
}
