import { FormulaError } from "../formula/error.ts";
import type { Dice } from "../formula/frame.ts";
import type { Flag } from "../formula/tree.ts";
import type { Subject, Value } from "../formula/value.ts";
import type { Field } from "../game/field.ts";
import { type Intent, performAction } from "../rules/action.ts";
import type { Actor, Response } from "../rules/actor.ts";
import { RuleError } from "../rules/errors.ts";
import type { Ground } from "../rules/ground.ts";
import { Scene } from "../rules/scene.ts";
import { snapshot } from "../rules/snapshot.ts";
import type { Thing } from "../rules/thing.ts";

export interface Draw {
  readonly sides: number;
  readonly roller: Subject | null;
  readonly purpose: string;
  readonly fate: boolean | undefined;
  readonly face: number;
}

/** A look at a passing field. */
export interface Reading {
  readonly thing: Thing;
  readonly field: Field;
}

/** A change `by` an amount, or else `to` a value. */
export interface Write extends Reading {
  readonly by: number | undefined;
  readonly to: Value | undefined;
  readonly cause: Actor;
}

export interface Deeds {
  readonly writes: readonly Write[];
  readonly flags: readonly { readonly flag: Flag; readonly roller: Subject | null }[];
}

export interface Lesson {
  /** All that the action's course depended on, in order, apart from what is steady. */
  readonly asked: readonly (Draw | Reading)[];
  /** Missing if it went on to do something that cannot be put so simply, such as starting an effect. */
  readonly deeds: Deeds | undefined;
}

/** Takes an action by the rules, notes what it asks and does, and puts everything back. `cast` is all whom it names. */
export function rehearse(intent: Intent, cast: readonly Actor[], ground: Ground, dice: Dice): Lesson {
  const restore = snapshot(cast);
  const rehearsal = new Rehearsal(dice, cast, ground);
  try {
    return rehearsal.run(intent);
  } finally {
    for (const actor of cast) actor.witness = undefined;
    restore();
  }
}

class Rehearsal extends Scene {
  private readonly asked: (Draw | Reading)[] = [];
  private readonly writes: Write[] = [];
  private readonly flags: Deeds["flags"][number][] = [];
  private readonly stamps: readonly number[];
  private strayed = false;
  private writing = false;

  constructor(
    dice: Dice,
    private readonly cast: readonly Actor[],
    ground: Ground,
  ) {
    super(dice);
    this.stamps = cast.map(({ steadyStamp }) => steadyStamp);
    this.ground = {
      fighting: ground.fighting,
      related: (actor, other, relation) => ground.related(actor, other, relation),
      distance: (from, to) => ground.distance(from, to),
      actors: () => {
        this.strayed = true;
        return [];
      },
    };
  }

  run(intent: Intent): Lesson {
    const { asked, writes, flags } = this;
    const actor = intent.offer.source.owner;
    for (const each of this.cast) each.witness = (thing, field) => this.read(thing, field);
    this.forget();
    // Whoever acts is known to be up. Working that out would tie the lesson to one level of health.
    actor.slots[actor.game.roles.out.index] = false;
    try {
      if (performAction(this, intent) !== undefined) this.strayed = true;
    } catch (error) {
      if (!(error instanceof RuleError || error instanceof FormulaError)) throw error;
      this.strayed = true;
    }
    return { asked, deeds: this.isPlain ? { writes, flags } : undefined };
  }

  override draw(sides: number, roller: Subject | null, purpose: string, fate?: boolean): number {
    const face = super.draw(sides, roller, purpose, fate);
    if (this.isPlain) this.asked.push({ sides, roller, purpose, fate, face });
    return face;
  }

  override raise(flag: Flag, roller: Subject | null): void {
    this.flags.push({ flag, roller });
  }

  override change(thing: Thing, field: Field, by: number, cause: Actor): void {
    this.write({ thing, field, by, to: undefined, cause }, () => super.change(thing, field, by, cause));
  }

  override set(thing: Thing, field: Field, to: Value | undefined, cause: Actor): void {
    this.write({ thing, field, by: undefined, to, cause }, () => super.set(thing, field, to, cause));
  }

  override reset(response: Response): void {
    if (response.resets.length > 0) this.strayed = true;
    super.reset(response);
  }

  private get isPlain(): boolean {
    return !this.strayed && this.cast.every(({ steadyStamp }, index) => steadyStamp === this.stamps[index]);
  }

  private read(thing: Thing, field: Field): void {
    const isKnown = this.asked.some((each) => "thing" in each && each.thing === thing && each.field === field);
    if (!isKnown && !this.writing && this.isPlain) this.asked.push({ thing, field });
  }

  /** What a write reads, such as the level that it adds to, it will read again when it is repeated. */
  private write(write: Write, work: () => void): void {
    if (this.writing) return work();
    this.writes.push(write);
    this.writing = true;
    work();
    this.writing = false;
    this.forget();
  }

  /** Empties every cache that rests on a passing field, so that the next look at one is witnessed. */
  private forget(): void {
    for (const thing of this.cast.flatMap(({ everything }) => everything)) {
      for (const field of thing.shape.storable) if (field.passing) thing.store(field, thing.stored[field.index]);
    }
  }
}
