import type { Machine } from "./machine.ts";

/** Finds one actor's entry for another's of the same name. This is `rules/state/counterparts.ts`, for a compiled fight. */
export class Counterparts {
  constructor(
    private readonly machine: Machine,
    /** By row from 1: whose entry it is, and each actor's own. */
    private readonly entries: readonly { readonly owner: number; readonly rows: readonly number[] }[],
  ) {}

  /** Only an entry of `from` is swapped, unless that is -1. */
  of(entry: number, from: number, to: number): number {
    if (entry === 0 || to === 0 || to === from) return entry;
    const { owner, rows } = this.entries[entry - 1] as Counterparts["entries"][number];
    return owner === from || from < 0 ? (rows[to - 1] as number) : entry;
  }

  ofList(list: number, from: number, to: number): number {
    return this.machine.listOf(this.machine.itemsOf(list).map((entry) => this.of(entry, from, to)));
  }
}
