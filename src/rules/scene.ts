import { add } from "../formula/arithmetic.ts";
import type { Dice, Frame, Telling, Tray } from "../formula/frame.ts";
import { shown } from "../formula/trace.ts";
import type { Flag } from "../formula/tree.ts";
import type { Subject, Value } from "../formula/value.ts";
import type { Field } from "../game/field.ts";
import { LIMITS } from "../game/limits.ts";
import type { CheckStep } from "../game/step.ts";
import type { Actor, Response } from "./actor.ts";
import { TooManySteps } from "./errors.ts";
import { type Ground, peace } from "./ground.ts";
import type { Note, Word } from "./note.ts";
import type { Thing } from "./thing.ts";
import { labelFor, noteWords } from "./working.ts";

/** A rolled area, with those whom the places put inside it. */
export interface Area {
  readonly actor: Actor;
  readonly center: Actor;
  readonly radius: number;
  readonly inside: readonly Actor[];
}

/** Counts what happens, at far less cost than notes. */
export interface Watcher {
  flag(flag: Flag, roller: Actor): void;
  /** `cause` is the one whose action or reaction it is. */
  change(thing: Thing, field: Field, from: number, to: number, cause: Actor): void;
  /** An effect has started on the actor. */
  effect(actor: Actor): void;
}

export interface Raised {
  readonly flag: Flag;
  readonly roller: Actor;
  /** What it tells the GM. */
  readonly words: readonly Word[] | undefined;
}

/** Where rules run: it gives them their dice and takes their notes. Without `notes`, no working is kept. */
export class Scene implements Tray {
  ground: Ground = peace([]);
  watcher: Watcher | undefined = undefined;
  /** Says who is inside an area. A table asks. */
  area: (area: Area) => readonly Actor[] = ({ inside }) => inside;
  /** Called just before a check is rolled. A preview stops there. */
  beforeCheck: ((step: CheckStep, frame: Frame) => void) | undefined = undefined;
  /** Reactions inside one another. */
  depth = 0;
  /** Whether any effect here has had a clock. Until then, turns pass without looking for one. */
  timed = false;
  /** Steps and dice since the command began. */
  work = 0;
  /** Whoever rolled the latest die. */
  roller: Subject | null = null;
  private raised: Raised[] = [];

  constructor(
    public dice: Dice,
    public notes: Note[] | undefined = undefined,
  ) {}

  draw(sides: number, roller: Subject | null, purpose: string, fate?: boolean): number {
    this.spend(1);
    this.roller = roller;
    return this.dice.draw(sides, roller, purpose, fate);
  }

  raise(flag: Flag, roller: Subject | null, telling?: Telling): void {
    if (roller === null) return;
    this.watcher?.flag(flag, roller as Actor);
    if (!this.notes) return;
    this.raised.push({ flag, roller: roller as Actor, words: telling && noteWords(telling.sentence, telling.frame) });
  }

  /** Starts the count of steps afresh, as each command does. */
  begin(): void {
    this.work = 0;
    this.depth = 0;
  }

  spend(steps: number): void {
    this.work += steps;
    if (this.work > LIMITS.steps) throw new TooManySteps();
  }

  /** Notes a roll, and then what its flags tell the GM. */
  noteRoll<N extends Note>(write: (raised: readonly Raised[]) => N): N {
    const note = write(this.raised);
    this.notes?.push(note);
    this.noteFlags();
    return note;
  }

  /** Notes what the flags raised since the last roll tell the GM. */
  noteFlags(): void {
    for (const { roller, words } of this.raised.splice(0)) {
      if (words) this.notes?.push({ kind: "tell", actor: roller.id, words: [{ actor: roller.id }, ": ", ...words] });
    }
  }

  /** Runs `work`, and gives the notes that it wrote in place of keeping them. */
  collect(work: () => void): Note[] {
    const [outer, inner] = [this.notes, []];
    this.notes = inner;
    try {
      work();
    } finally {
      this.notes = outer;
    }
    return inner;
  }

  /** Adds to a track or a number, and says so. */
  change(thing: Thing, field: Field, by: number, cause: Actor): void {
    if (this.notes !== undefined || field.kind !== "track") {
      this.set(thing, field, add(thing.base(field.index) as number, by), cause);
      return;
    }
    const from = thing.number(field);
    thing.setLevel(field, add(from, by));
    this.watcher?.change(thing, field, from, thing.number(field), cause);
  }

  /** Sets a field, and says so. */
  set(thing: Thing, field: Field, value: Value | undefined, cause: Actor): void {
    const { notes, watcher } = this;
    const from = thing.get(field);
    const wasOut = notes !== undefined && thing.owner.isOut;
    thing.set(field, value);
    if (watcher && field.kind === "track") watcher.change(thing, field, from as number, thing.number(field), cause);
    if (!notes) return;
    const to = thing.get(field);
    const quiet =
      to === from || field.resets === "turn" || (field.hidden && field !== cause.game.vocabulary.builtIn.initiative);
    const actor = thing.owner.id;
    if (!quiet) notes.push({ kind: "change", actor, label: labelFor(thing, field), from: shown(from), to: shown(to) });
    this.noteOut(thing.owner, wasOut);
  }

  /** Refills the tracks that wait for an event. */
  reset({ resets }: Response): void {
    for (let i = 0; i < resets.length; i++) {
      const { thing, field } = resets[i] as Response["resets"][number];
      if (thing.stored[field.index] !== undefined) thing.refill(field);
    }
  }

  noteOut(actor: Actor, wasOut: boolean): void {
    if (this.notes && !wasOut && actor.isOut) this.notes.push({ kind: "out", actor: actor.id });
  }
}

/** Rules run only in frames that a scene supplies with dice. */
export function sceneOf(frame: Frame): Scene {
  return frame.dice as Scene;
}
