import type { Encounter } from "../../game/model/encounter.ts";
import type { Interval } from "./interval.ts";
import { pairedChange } from "./interval.ts";
import type { Results, SideResult } from "./results.ts";

/** How one side's wins differ between two runs of the same fights. */
export interface Difference {
  readonly name: string;
  readonly before: Interval;
  readonly after: Interval;
  readonly change: Interval;
}

/** Counts, for each side that two encounters both have, the fights that it wins in only one of them. */
export class Pairing {
  private readonly sides: { name: string; before: number; after: number; gained: number; lost: number }[];

  constructor(before: Encounter, after: Encounter) {
    this.sides = before.sides
      .map(({ name }, at) => ({
        name,
        before: at,
        after: after.sides.findIndex((side) => side.name === name),
        gained: 0,
        lost: 0,
      }))
      .filter((side) => side.after >= 0);
  }

  /** Takes the winners of the same fights in each. */
  add(before: Int16Array, after: Int16Array): void {
    for (const side of this.sides) {
      for (let at = 0; at < before.length; at++) {
        const change = Number(after[at] === side.after) - Number(before[at] === side.before);
        if (change > 0) side.gained++;
        if (change < 0) side.lost++;
      }
    }
  }

  differences(before: Results, after: Results): Difference[] {
    return this.sides.map((side) => ({
      name: side.name,
      before: (before.sides[side.before] as SideResult).wins,
      after: (after.sides[side.after] as SideResult).wins,
      change: pairedChange(before.fights, side.gained, side.lost),
    }));
  }
}
