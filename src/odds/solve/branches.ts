import type { Flag } from "../../formula/check/tree.ts";
import type { Tray } from "../../formula/run/frame.ts";
import type { Value } from "../../formula/value.ts";
import { COST, type Effort, TooCostly } from "./effort.ts";

/** One way a formula can come out. `flags` has a bit for each flag raised. */
export interface Branch {
  readonly value: Value;
  readonly flags: number;
  chance: number;
}

export type Next = (value: Value, chance: number, flags: number) => void;

/** Calls `next` for each way that a node can come out, on a path that has this chance and these flags so far. */
export type Branching = (chance: number, flags: number, next: Next) => void;

/** Every outcome once, however many paths lead to it. */
export function collect(branching: Branching, effort: Effort): Branch[] {
  const outcomes: Branch[] = [];
  const byFlags = new Map<number, Map<Value, Branch>>();
  let last: Branch | undefined;
  branching(1, 0, (value, chance, flags) => {
    // Neighboring paths mostly end alike, as when a check succeeds on every total past its goal.
    if (last === undefined || last.value !== value || last.flags !== flags) last = byFlags.get(flags)?.get(value);
    if (last !== undefined) {
      last.chance += chance;
      return;
    }
    effort.spend(COST.object);
    last = { value, flags, chance };
    outcomes.push(last);
    byFlags.set(flags, (byFlags.get(flags) ?? new Map<Value, Branch>()).set(value, last));
  });
  return outcomes;
}

export function replay(outcomes: () => readonly Branch[], effort: Effort): Branching {
  return (chance, flags, next) => {
    const all = outcomes();
    effort.spend((all.length + 1) * 3 * COST.call);
    for (const outcome of all) next(outcome.value, chance * outcome.chance, flags | outcome.flags);
  };
}

/** Works `find` out once for each combination of values in the locals at `indexes`. */
export function remembered<T>(find: () => T, locals: readonly Value[], indexes: readonly number[]): () => T {
  interface Branch {
    found?: T;
    below?: Map<Value | undefined, Branch>;
  }
  const root: Branch = {};
  return () => {
    let branch = root;
    for (const index of indexes) {
      branch.below ??= new Map();
      const next = branch.below.get(locals[index]) ?? {};
      branch.below.set(locals[index], next);
      branch = next;
    }
    branch.found ??= find();
    return branch.found;
  };
}

const MOST_FLAGS = 30;

/** The tray for parts of a formula that have no dice, which notes their flags as bits. */
export class FlagTray implements Tray {
  readonly flags: Flag[] = [];
  raised = 0;

  draw(): never {
    throw new Error("the solver never draws a die");
  }

  raise(flag: Flag): void {
    const found = this.flags.indexOf(flag);
    if (found < 0 && this.flags.length === MOST_FLAGS) throw new TooCostly();
    this.raised |= 1 << (found < 0 ? this.flags.push(flag) - 1 : found);
  }
}
