import { type SeededDice, seededDice } from "../../formula/dice/dice.ts";
import type { Subject } from "../../formula/value.ts";
import type { EngineDice, Thrower } from "../engine/engine.ts";

/** Rollouts of one choice. */
export const SAMPLES = 10;

/** Each shares no factor with `SAMPLES`, so that it visits every tenth of a die once. */
const STRIDES = [1, 3, 7, 9];
/** The order of the samples, in which the first few are spread evenly too. */
const ORDER = [0, 4, 8, 2, 6, 1, 5, 9, 3, 7];
const SHIFTS = 256;
/** How far apart in the shifts two rollers start. */
const SPACING = 29;
const FINE = 1024;

/**
 * Dice for rollouts, on a stream apart from the fight's. Over the samples each die is spread evenly across its faces,
 * and a roller meets the same dice whichever choice is being tried, so a few samples tell choices apart.
 */
export class StratifiedDice implements EngineDice {
  /** Whether the latest sample has drawn any die. */
  hasRolled = false;
  private readonly source: SeededDice;
  private readonly shifts = new Float64Array(SHIFTS);
  private readonly seats: ReadonlyMap<Subject | null, number>;
  private readonly drawn: Int32Array;
  private sample = 0;

  constructor(seed: number, rollers: readonly Subject[]) {
    this.source = seededDice(seed);
    this.seats = new Map(rollers.map((roller, index) => [roller, index]));
    this.drawn = new Int32Array(rollers.length);
  }

  /** Fights use the streams from 1 up. */
  reseed(fight: number): void {
    this.source.reseed(-fight);
  }

  /** New dice, for a new decision. */
  shuffle(): void {
    for (let index = 0; index < SHIFTS; index++) this.shifts[index] = (this.source.draw(FINE) - 0.5) / FINE;
  }

  begin(sample: number): void {
    this.sample = ORDER[sample] as number;
    this.hasRolled = false;
    for (let seat = 0; seat < this.drawn.length; seat++) this.drawn[seat] = 0;
  }

  draw(sides: number, roller: Thrower): number {
    const seat =
      typeof roller !== "number"
        ? (this.seats.get(roller) ?? 0)
        : roller > 0 && roller <= this.drawn.length
          ? roller - 1
          : 0;
    const count = this.drawn[seat] as number;
    this.drawn[seat] = count + 1;
    this.hasRolled = true;
    const stride = STRIDES[(seat + count) % STRIDES.length] as number;
    const spot = (this.shifts[(seat * SPACING + count) % SHIFTS] as number) + (this.sample * stride) / SAMPLES;
    return Math.floor((spot - Math.floor(spot)) * sides) + 1;
  }
}
