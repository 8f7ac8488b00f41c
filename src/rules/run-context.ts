import type { Flag } from "../formula/check/tree.ts";
import { shown } from "../formula/explain/trace.ts";
import { add } from "../formula/run/arithmetic.ts";
import type { Dice, Frame, Telling, Tray } from "../formula/run/frame.ts";
import type { Subject, Value } from "../formula/value.ts";
import { LIMITS } from "../game/limits.ts";
import type { CheckStep } from "../game/model/play/step.ts";
import type { Field } from "../game/model/sheet/field.ts";
import type { Chooser } from "./choices/chooser.ts";
import { TooManySteps } from "./errors.ts";
import type { CheckNote, Note, Word } from "./notes/note.ts";
import { labelFor, noteWords } from "./notes/working.ts";
import type { Actor, Response } from "./state/actor.ts";
import type { Instance } from "./state/instance.ts";
import { peace, type Surroundings } from "./surroundings.ts";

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
  change(instance: Instance, field: Field, from: number, to: number, cause: Actor): void;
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
export class RunContext implements Tray {
  surroundings: Surroundings = peace([]);
  watcher: Watcher | undefined = undefined;
  chooser: Chooser | undefined = undefined;
  /** A chooser that needs no words: it gives the place of one of so many alternatives, or -1 for the rule's default. */
  judge: ((actor: Actor, alternatives: number) => number) | undefined = undefined;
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
  /** The latest check that was noted, which is what a question that follows is about. */
  lastCheck: CheckNote | undefined = undefined;
  private raised: Raised[] = [];
  private readonly drawn = new Map<string, readonly string[]>();

  constructor(
    public dice: Dice,
    public notes: Note[] | undefined = undefined,
  ) {}

  /** By deck or random table, the cards or rows that are out. */
  get piles(): Map<string, readonly string[]> {
    return this.drawn;
  }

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
    if (note.kind === "check") this.lastCheck = note;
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
  change(instance: Instance, field: Field, by: number, cause: Actor): void {
    if (this.notes !== undefined || field.kind !== "track") {
      this.set(instance, field, add(instance.base(field.index) as number, by), cause);
      return;
    }
    const from = instance.number(field);
    instance.setLevel(field, add(from, by));
    this.watcher?.change(instance, field, from, instance.number(field), cause);
  }

  /** Sets a field, and says so. */
  set(instance: Instance, field: Field, value: Value | undefined, cause: Actor): void {
    const { notes, watcher } = this;
    const from = instance.get(field);
    const wasOut = notes !== undefined && instance.owner.isOut;
    instance.set(field, value);
    if (watcher && field.kind === "track")
      watcher.change(instance, field, from as number, instance.number(field), cause);
    if (!notes) return;
    const to = instance.get(field);
    const quiet =
      to === from || field.resets === "turn" || (field.hidden && field !== cause.game.vocabulary.builtIn.initiative);
    const actor = instance.owner.id;
    const [label, secret] = [labelFor(instance, field), field.isPrivate || instance.isPrivate];
    if (!quiet && field.link !== undefined) {
      const linked = to === null ? "nobody" : { actor: (to as Actor).id };
      if (!secret) notes.push({ kind: "say", actor, words: [{ actor }, `: ${label} is now `, linked] });
    } else if (!quiet)
      notes.push({ kind: "change", actor, label, from: shown(from), to: shown(to), ...(secret && { secret }) });
    this.noteOut(instance.owner, wasOut);
  }

  /** Refills the tracks that wait for an event. */
  reset({ resets }: Response): void {
    for (let i = 0; i < resets.length; i++) {
      const { instance, field } = resets[i] as Response["resets"][number];
      if (instance.stored[field.index] !== undefined) instance.refill(field);
    }
  }

  noteOut(actor: Actor, wasOut: boolean): void {
    if (this.notes && !wasOut && actor.isOut) this.notes.push({ kind: "out", actor: actor.id });
  }
}

/** Every frame that runs steps has a `RunContext` as its dice. */
export function contextOf(frame: Frame): RunContext {
  return frame.dice as RunContext;
}
