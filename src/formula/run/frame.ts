import type { Flag, Sentence } from "../check/tree.ts";
import type { Term } from "../explain/term.ts";
import type { Subject, Value } from "../value.ts";
import type { Meter } from "./meter.ts";

/** Every die comes from here: secure random at a table, seeded in the lab, or a list of faces. */
export interface Dice {
  /** A face from 1 to `sides`. A Fate die is three-sided, and shows 2 less than the face drawn. */
  draw(sides: number, roller: Subject | null, purpose: string, fate?: boolean): number;
}

/** Where a running formula gets its dice and leaves its flags. */
export interface Tray extends Dice {
  raise(flag: Flag, roller: Subject | null, telling?: Telling): void;
}

/** What a flag tells the GM, with the frame in which to fill it in. */
export interface Telling {
  readonly sentence: Sentence;
  readonly frame: Frame;
}

/** What a running formula can read. */
export class Frame {
  /** The working of each local, kept only while rolling with a trace. */
  terms: (Term | undefined)[] | undefined = undefined;

  constructor(
    readonly dice: Tray,
    public self: Subject | null,
    readonly locals: Value[],
  ) {}

  /** The meter of `self`'s owner. Plain dice notation has none, since the limits on length and dice bound its work. */
  get meter(): Meter | undefined {
    return this.self?.owner.meter;
  }
}

/** A compiled formula. */
export type Run = (frame: Frame) => Value;
