import type { Value } from "../../formula/value.ts";
import type { Action } from "../../game/model/play/action.ts";
import type { Input } from "../../game/model/play/input.ts";
import type { Field } from "../../game/model/sheet/field.ts";
import type { Counts, Facts } from "../compile/state/fight-facts.ts";
import type { Answers, Prompt } from "../engine/engine.ts";
import type { CompiledDeck } from "./deck.ts";
import type { Effects } from "./effects.ts";
import type { Generated, Machine } from "./machine.ts";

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

/** A compiled encounter: all that a fight asks of its rules. An actor is its place in the list of combatants, from 1. */
export interface Program {
  readonly source: string;
  readonly machine: Machine;
  readonly encode: (value: Value) => number;
  readonly counts: Counts;
  readonly facts: Facts;
  /** It is in each actor's cell, except while that is `NaN`. If it `isVolatile`, it can change without any stir. */
  readonly isOut: { readonly cell: number; readonly workOut: Generated; readonly isVolatile: boolean };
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
  /** The effects, if any can have a clock. */
  readonly clocks: Effects | undefined;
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
