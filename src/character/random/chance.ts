import type { Dice } from "../../formula/run/frame.ts";

/** Random picks for building a character, drawn from dice so that a seed repeats them. */
export class Chance {
  constructor(readonly dice: Dice) {}

  /** A whole number from 0 up to, but not including, `count`. */
  below(count: number): number {
    return count > 1 ? this.dice.draw(count, null, "Surprise") - 1 : 0;
  }

  pick<T>(things: readonly T[]): T | undefined {
    return things[this.below(things.length)];
  }

  /** The earlier a thing comes, the likelier it is. */
  favor<T>(things: readonly T[]): T | undefined {
    return things[Math.min(this.below(things.length), this.below(2 * things.length))];
  }

  shuffled<T>(things: readonly T[]): T[] {
    const rest = [...things];
    return things.flatMap(() => rest.splice(this.below(rest.length), 1));
  }
}
