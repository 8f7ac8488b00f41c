import { FormulaError } from "./error.ts";
import type { Dice, Tray } from "./frame.ts";

const WORD = 2 ** 32;

/**
 * Scales random 32-bit words to a face without bias: the few words that would favor some faces are thrown back
 * (Lemire's method). The product stays below 2^53, so it is exact.
 */
abstract class RandomDice implements Dice {
  protected abstract word(): number;

  draw(sides: number): number {
    for (;;) {
      const scaled = this.word() * sides;
      const face = Math.floor(scaled / WORD);
      const rest = scaled - face * WORD;
      if (rest >= sides || rest >= WORD % sides) return (face + 1) | 0;
    }
  }
}

class SecureDice extends RandomDice {
  private readonly words = new Uint32Array(256);
  private left = 0;

  protected word(): number {
    if (this.left === 0) this.left = globalThis.crypto.getRandomValues(this.words).length;
    return this.words[--this.left] ?? 0;
  }
}

/** The sfc32 generator: 128 bits of state, all of them hashed from the seed and the stream. */
export class SeededDice extends RandomDice {
  private a = 0;
  private b = 0;
  private c = 0;
  private counter = 0;

  constructor(
    private readonly seed: number,
    stream: number,
  ) {
    super();
    this.reseed(stream);
  }

  /** Starts over on another stream of the same seed, as `seededDice(seed, stream)` would. */
  reseed(stream: number): void {
    this.a = mix(this.seed ^ 0x9e3779b9);
    this.b = mix(this.a + Math.floor(this.seed / WORD));
    this.c = mix(this.b + mix(stream + 0x7f4a7c15));
    this.counter = 1;
    for (let i = 0; i < 10; i++) this.word();
  }

  protected word(): number {
    const { a, b, c } = this;
    const word = (a + b + this.counter) | 0;
    this.counter = (this.counter + 1) | 0;
    this.a = b ^ (b >>> 9);
    this.b = (c + (c << 3)) | 0;
    this.c = (((c << 21) | (c >>> 11)) + word) | 0;
    return word >>> 0;
  }
}

/** MurmurHash3's finalizer: each bit in changes about half the bits out. */
function mix(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return second ^ (second >>> 16);
}

export function secureDice(): Dice {
  return new SecureDice();
}

export function seededDice(seed: number, stream = 0): SeededDice {
  return new SeededDice(seed, stream);
}

export interface ListedDice extends Dice {
  /** Call after the last roll: faces left over are an error. */
  finish(): void;
}

/** Faces as they show on the dice, so a Fate die takes -1, 0 or 1. */
export function listedDice(faces: readonly number[]): ListedDice {
  let used = 0;
  return {
    draw(sides, _roller, _purpose, fate) {
      const name = fate ? "dF" : `d${sides}`;
      const shown = faces[used++];
      if (shown === undefined) {
        throw new FormulaError(`Too few dice were given: after ${faces.length}, the roll still needs a ${name}.`);
      }
      const face = fate ? shown + 2 : shown;
      if (Number.isInteger(face) && face >= 1 && face <= sides) return face;
      const range = fate ? "-1, 0 or 1" : `1 to ${sides}`;
      throw new FormulaError(`Die ${used} cannot be ${shown}: a ${name} shows ${range}.`);
    },
    finish() {
      if (used < faces.length) {
        throw new FormulaError(`Too many dice were given: the roll used ${used} of the ${faces.length}.`);
      }
    },
  };
}

/** Keeps each face drawn, in the form that `listedDice` replays. */
export function recordedDice(dice: Dice): Dice & { readonly faces: number[] } {
  const faces: number[] = [];
  return {
    faces,
    draw(sides, roller, purpose, fate) {
      const face = dice.draw(sides, roller, purpose, fate);
      faces.push(fate ? face - 2 : face);
      return face;
    },
  };
}

/** A tray for formulas whose flags nobody reads. */
export function trayOf(dice: Dice): Tray {
  return { draw: (sides, roller, purpose, fate) => dice.draw(sides, roller, purpose, fate), raise() {} };
}

/** For `maximum`. Dice from here neither explode nor reroll, or they would never stop. */
export const TOP_FACES: Tray = { draw: (sides) => sides, raise() {} };
