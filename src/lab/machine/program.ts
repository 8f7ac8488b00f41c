import type { Value } from "../../formula/value.ts";
import type { Action } from "../../game/model/play/action.ts";
import type { Input } from "../../game/model/play/input.ts";
import type { Field } from "../../game/model/sheet/field.ts";
import type { Counts, Facts } from "../compile/state/fight-facts.ts";
import type { Answers, Habit, Prompt } from "../engine/engine.ts";
import type { CompiledDeck } from "./deck.ts";
import type { CompiledEngine } from "./engine.ts";
import type { Generated, Machine } from "./machine.ts";
import type { Places } from "./places.ts";

/** An action's functions take the actor, the thing that gives the action, and a value or `undefined` for each input. */
export interface CompiledAction {
  readonly action: Action;
  /** The offset of the cells that count how often each actor takes it. */
  readonly uses: number;
  readonly act: Generated<(actor: number, source: number, given: Answers) => number>;
  readonly isUsable: CompiledAction["act"];
  readonly range: CompiledAction["act"];
  readonly prompts: ReadonlyMap<
    Input,
    Generated<(actor: number, source: number, given: Answers, prompt: Prompt) => number>
  >;
}

export interface CompiledTrack {
  readonly level: Generated;
  readonly set: Generated;
  readonly reset: Generated;
}

/** The offsets of the cells that keep the turns, and the functions that move them on. */
export interface Turns {
  readonly active: number;
  /** The place in the order of the next who is due. */
  readonly next: number;
  readonly order: number;
  readonly walked: number;
  readonly endTurn: Generated<(engine: CompiledEngine) => void>;
  readonly playSimply: Generated<(engine: CompiledEngine, habits: readonly Habit[], turns: number) => number>;
}

/** A compiled encounter: all that a fight asks of its rules. An actor is its place in the list of combatants, from 1. */
export interface Program {
  readonly source: string;
  readonly machine: Machine;
  readonly encode: (value: Value) => number;
  readonly counts: Counts;
  readonly facts: Facts;
  readonly places: Places;
  /** `cell` is the offset of whether each actor is out, unless that has to be worked out each time. */
  readonly standing: {
    readonly isOut: Generated;
    readonly cell: number | undefined;
    readonly quarries: number;
    readonly isDecided: Generated;
  };
  readonly turns: Turns;
  readonly isLingering: Generated;
  readonly speed: Generated | undefined;
  readonly movement: Omit<CompiledTrack, "reset"> | undefined;
  readonly mount: Generated | undefined;
  readonly canStillAttack: Generated;
  readonly enter: Generated;
  /** Only smart tactics flee. */
  readonly exit: Generated | undefined;
  /** An event that nothing responds to has no function. */
  readonly events: Readonly<Record<"start" | "round" | "turn" | "turnEnd" | "enemyMoves", Generated | undefined>>;
  readonly initiative: {
    /** These two set an actor's initiative and give its score. `share` takes the ally whose roll it uses. */
    readonly roll: Generated;
    readonly share: Generated;
    /** There is none where only rolling changes a score. */
    readonly score: Generated | undefined;
    /** The offset of its cell, which is `NaN` until it is rolled. */
    readonly cell: number;
    /** It takes the tie-break's place among the rule's. */
    readonly tieBreak: Generated;
    readonly deck: CompiledDeck | undefined;
  };
  /** `level` goes up by one with each point of harm. */
  readonly health: { readonly level: Generated; readonly tracks: ReadonlyMap<Field, CompiledTrack> };
  /** For each combatant that has numbers to be rolled before a fight. */
  readonly rolledNumbers: readonly (Generated | undefined)[];
  readonly actions: readonly CompiledAction[];
  /** Lists the actions that an actor has just now: each one's place in `actions`, and then the thing that gives it. */
  readonly offered: Generated<(actor: number, found: number[]) => void>;
}
