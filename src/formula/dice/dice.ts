import type { Flag } from "../check/tree.ts";
import { FormulaError } from "../error.ts";
import type { Dice, Tray } from "../run/frame.ts";
import type { Subject } from "../value.ts";

const WORD = 2 ** 32;
const SMALL_DIE = 1024;

/** Turns random bits into a face without bias: the few patterns that would favor some faces are thrown back. */
abstract class RandomDice implements Dice {
  /** Sixteen random bits. Secure ones are costly, and a small die needs no more. */
  protected abstract bits(): number;

  /** Lemire's method, which scales in whole numbers and hardly ever divides. */
  draw(sides: number): number {
    if (sides > SMALL_DIE) return this.drawLarge(sides);
    for (;;) {
      const scaled = Math.imul(this.bits(), sides);
      const rest = scaled & 0xffff;
      if (rest >= sides || rest >= 0x10000 % sides) return (scaled >> 16) + 1;
    }
  }

  private drawLarge(sides: number): number {
    for (;;) {
      const word = this.bits() * 0x10000 + this.bits();
      if (word >= WORD % sides) return ((word % sides) + 1) | 0;
    }
  }
}

class SecureDice extends RandomDice {
  private readonly store = new Uint16Array(8192);
  private left = 0;

  protected bits(): number {
    if (this.left === 0) this.left = globalThis.crypto.getRandomValues(this.store).length;
    return this.store[--this.left] as number;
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
    for (let i = 0; i < 10; i++) this.bits();
  }

  protected bits(): number {
    const { a, b, c } = this;
    const word = (a + b + this.counter) | 0;
    this.counter = (this.counter + 1) | 0;
    this.a = b ^ (b >>> 9);
    this.b = (c + (c << 3)) | 0;
    this.c = (((c << 21) | (c >>> 11)) + word) | 0;
    return word >>> 16;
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

/** Keeps each face drawn, in the form that `listedDice` replays, and the name of each flag raised. */
class Recording implements Tray {
  readonly faces: number[] = [];
  readonly flags: string[] = [];

  constructor(private readonly dice: Dice) {}

  draw(sides: number, roller: Subject | null, purpose: string, fate?: boolean): number {
    const face = this.dice.draw(sides, roller, purpose, fate);
    this.faces.push(fate ? face - 2 : face);
    return face;
  }

  raise({ name }: Flag): void {
    if (!this.flags.includes(name)) this.flags.push(name);
  }
}

export function recordedDice(dice: Dice): Recording {
  return new Recording(dice);
}

/** A tray for formulas whose flags nobody reads. */
export function trayOf(dice: Dice): Tray {
  return { draw: (sides, roller, purpose, fate) => dice.draw(sides, roller, purpose, fate), raise() {} };
}

/** For `maximum`. Dice from here neither explode nor reroll, or they would never stop. */
export const TOP_FACES: Tray = { draw: (sides) => sides, raise() {} };
