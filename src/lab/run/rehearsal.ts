import type { Flag } from "../../formula/check/tree.ts";
import { FormulaError } from "../../formula/error.ts";
import type { Dice } from "../../formula/run/frame.ts";
import type { Subject, Value } from "../../formula/value.ts";
import type { Field } from "../../game/model/sheet/field.ts";
import { RuleError } from "../../rules/errors.ts";
import { RunContext } from "../../rules/run-context.ts";
import type { Actor, Response } from "../../rules/state/actor.ts";
import type { Instance } from "../../rules/state/instance.ts";
import { valuesOf } from "../../rules/state/values.ts";
import { type Intent, performAction } from "../../rules/steps/action.ts";
import type { Surroundings } from "../../rules/surroundings.ts";

type Spot = { readonly instance: Instance; readonly field: Field };

export type RuleRequest =
  | {
      readonly kind: "draw";
      readonly sides: number;
      readonly roller: Subject | null;
      readonly purpose: string;
      readonly fate: boolean | undefined;
    }
  | (Spot & { readonly kind: "read" });

type Write = Spot & { readonly cause: Actor };

export type Deed =
  | (Write & { readonly kind: "change"; readonly by: number })
  | (Write & { readonly kind: "set"; readonly to: Value | undefined })
  | { readonly kind: "flag"; readonly flag: Flag; readonly roller: Subject | null };

/** How a rehearsed action ended. `involved` means it did more than a `Deed` can record, such as start an effect. */
export type Ending = readonly Deed[] | "refused" | "involved";

export interface Lesson {
  /** All that the action's course depended on, in order, apart from what is steady. */
  readonly asked: readonly RuleRequest[];
  readonly faces: readonly number[];
  readonly ending: Ending;
}

/** Takes an action by the rules, notes what it asks and does, and puts everything back. `cast` is all whom it names. */
export function rehearse(intent: Intent, cast: readonly Actor[], surroundings: Surroundings, dice: Dice): Lesson {
  const restore = valuesOf(cast);
  const rehearsal = new Rehearsal(dice, cast, surroundings);
  try {
    return rehearsal.run(intent);
  } finally {
    for (const actor of cast) actor.witness = undefined;
    restore();
  }
}

class Rehearsal extends RunContext {
  private readonly asked: RuleRequest[] = [];
  private readonly faces: number[] = [];
  private readonly deeds: Deed[] = [];
  private readonly stamps: readonly number[];
  private readonly changeable: Instance[] = [];
  private strayed = false;
  /** Each write whose result nothing has looked at yet, with the fields that it read. */
  private readonly unread: (Spot & { readonly reads: Spot[] })[] = [];
  /** What the write that is going on has read. */
  private writing: Spot[] | undefined = undefined;

  constructor(
    dice: Dice,
    private readonly cast: readonly Actor[],
    surroundings: Surroundings,
  ) {
    super(dice);
    this.stamps = cast.map(({ steadyStamp }) => steadyStamp);
    for (const { everything } of cast)
      this.changeable.push(...everything.filter(({ entityType }) => entityType.passing.length));
    this.surroundings = {
      fighting: surroundings.fighting,
      related: (actor, other, relation) => surroundings.related(actor, other, relation),
      distance: (from, to) => surroundings.distance(from, to),
      actors: () => {
        this.strayed = true;
        return [];
      },
    };
  }

  run(intent: Intent): Lesson {
    const { asked, faces, deeds } = this;
    const actor = intent.offer.source.owner;
    for (const each of this.cast) each.witness = (instance, field) => this.read(instance, field);
    this.forget();
    // The caller has checked that the actor is not out. Checking again would tie the lesson to one health level.
    actor.slots[actor.game.roles.out.index] = false;
    try {
      const refusal = performAction(this, intent);
      return { asked, faces, ending: this.isInvolved ? "involved" : refusal === undefined ? deeds : "refused" };
    } catch (error) {
      if (error instanceof RuleError || error instanceof FormulaError) return { asked, faces, ending: "involved" };
      throw error;
    }
  }

  override draw(sides: number, roller: Subject | null, purpose: string, fate?: boolean): number {
    const face = super.draw(sides, roller, purpose, fate);
    if (!this.isInvolved) this.asked.push({ kind: "draw", sides, roller, purpose, fate });
    this.faces.push(face);
    return face;
  }

  override raise(flag: Flag, roller: Subject | null): void {
    this.deeds.push({ kind: "flag", flag, roller });
  }

  override change(instance: Instance, field: Field, by: number, cause: Actor): void {
    this.write({ kind: "change", instance, field, by, cause }, () => super.change(instance, field, by, cause));
  }

  override set(instance: Instance, field: Field, to: Value | undefined, cause: Actor): void {
    this.write({ kind: "set", instance, field, to, cause }, () => super.set(instance, field, to, cause));
  }

  override get piles(): Map<string, readonly string[]> {
    this.strayed = true;
    return new Map();
  }

  override reset(response: Response): void {
    if (response.resets.length > 0) this.strayed = true;
    super.reset(response);
  }

  private get isInvolved(): boolean {
    return this.strayed || this.cast.some(({ steadyStamp }, index) => steadyStamp !== this.stamps[index]);
  }

  private read(instance: Instance, field: Field): void {
    // A lesson cannot record what the fight was like.
    this.strayed ||= field.outside !== undefined;
    if (this.writing) {
      this.writing.push({ instance, field });
      return;
    }
    const isHere = (spot: Spot): boolean => spot.instance === instance && spot.field === field;
    const isKnown = this.asked.some((each) => each.kind === "read" && isHere(each));
    if (!isKnown && !this.isInvolved) this.asked.push({ kind: "read", instance, field });
    for (let at = this.unread.findIndex(isHere); at >= 0; at = this.unread.findIndex(isHere)) {
      for (const spot of this.unread.splice(at, 1)[0]?.reads ?? []) this.read(spot.instance, spot.field);
    }
  }

  /**
   * Records a write. What it reads, such as the level it adds to, is read again on replay, so those reads become
   * conditions of the lesson only if the action later reads the written value.
   */
  private write(deed: Deed & Write, work: () => void): void {
    const { writing } = this;
    this.writing ??= [];
    if (!writing) {
      this.deeds.push(deed);
      this.unread.push({ instance: deed.instance, field: deed.field, reads: this.writing });
    }
    work();
    this.writing = writing;
    this.forget();
  }

  /** Clears every cached value that depends on a passing field, so that `witness` is told of the next read. */
  private forget(): void {
    for (const instance of this.changeable) {
      for (const field of instance.entityType.passing) instance.store(field, instance.stored[field.index]);
    }
  }
}
