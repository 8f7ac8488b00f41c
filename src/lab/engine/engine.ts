import type { Token } from "../../board/board.ts";
import type { MoveEnd } from "../../board/place.ts";
import type { Fight } from "../../combat/fight.ts";
import type { Subject, Value } from "../../formula/value.ts";
import type { Action } from "../../game/model/play/action.ts";
import type { Input } from "../../game/model/play/input.ts";
import type { Actor, Offer } from "../../rules/state/actor.ts";
import type { CombatantTally } from "../report/tally.ts";

/**
 * All that the lab's tactics and counts ask of a fight. The interpreter is one engine and a compiled encounter is
 * another, so each tactic is written once, and the two can differ only in their rules.
 */

/** Who rolls: an actor to the interpreter, and to compiled rules its place among the combatants, from 1. */
export type Thrower = Subject | number | null;

export interface EngineDice {
  draw(sides: number, roller: Thrower, purpose?: string, fate?: boolean): number;
}

/** Makes a choice for the combatant listed there: one of so many alternatives, or -1 for the rule's default. */
export type Judge = (listed: number, alternatives: number) => number;

export interface Engine {
  /** The fight as it was set up. Only the interpreter plays on this one itself. */
  readonly fight: Fight;
  /** In the order listed. */
  readonly fighters: readonly Fighter[];
  readonly round: number;
  readonly active: Fighter | undefined;
  /** No two sides are still standing. */
  readonly decided: boolean;
  /** Nobody but the active fighter can still act in this round. */
  readonly isLastTurn: boolean;
  dice: EngineDice;
  judge: Judge | undefined;
  /** Rolls the numbers that creatures have rolled, and begins the first turn. */
  start(): void;
  endTurn(): void;
  /** `playOn` with everyone playing `simple`, from an engine that has a quicker way to do just that. */
  playSimply?(habits: readonly Habit[], turns: number): boolean;
  /** Gives a function that goes back to the present. It can be called until one from before it has been. */
  bookmark(): () => void;
  /** Runs something that will be undone, without noting or counting it. */
  unwatched<T>(work: () => T): T;
  /** Adds what the fight just played has counted to a running total. */
  keepCounts(): void;
  /** Adds that total to each combatant's tally, and starts another. */
  takeCounts(tallies: readonly CombatantTally[]): void;
}

/** What simple tactics do when their first attack on the nearest enemy cannot be made. */
export interface Habit {
  closeIn(enemy: Fighter): void;
}

/** A combatant in an engine. */
export interface Fighter {
  readonly listed: number;
  /** Its side's place among the sides. */
  readonly team: number;
  readonly token: Token;
  /** Its sheet, as in `Engine.fight`. */
  readonly actor: Actor;
  /** Itself, as an answer to an input. */
  readonly answer: Answer;
  readonly gone: boolean;
  readonly isOut: boolean;
  readonly standing: boolean;
  readonly isLingering: boolean;
  /** It has been out at some time in this fight. */
  readonly hasFallen: boolean;
  /** Of its health. */
  readonly share: number;
  readonly walked: number;
  /** How far one move goes. */
  readonly stride: number;
  /** What is left on its movement track, if the game has one. */
  readonly movement: number | undefined;
  /** A value from its sheet as it was set up, or any number, text, or yes or no. */
  answerOf(value: Value): Answer;
  /** One of the game's plain actions: an attack, the dash, or one that readies a weapon. */
  deed(offer: Offer): Deed;
  /** All the actions that it has just now. */
  deeds(): Deed[];
  moveTo(to: MoveEnd): boolean;
  flee(): void;
}

/** An input's value in an engine's own terms. Tactics only pass one on, unless it is a number's. */
export type Answer = Value;

/** An answer for each input of an action. One that is `undefined` takes its default. */
export type Answers = readonly (Answer | undefined)[];

/** An action, as one fighter has it. */
export interface Deed {
  readonly action: Action;
  /** Gives whether it was taken. */
  act(given: Answers): boolean;
  /** Whether nothing but distance could stand in its way. */
  isUsable(given: Answers): boolean;
  range(given: Answers): number;
  /** What can be answered to an input, given the answers before it. There is nothing if it is not asked. */
  prompt(given: Answers, input: Input): Prompt | undefined;
}

export interface Prompt {
  readonly choices: Answer[];
  /** A number's default and its `max`. */
  usual: number | undefined;
  max: number | undefined;
}

/** The place of a combatant's side among the sides. */
export function teamsOf({ combatants }: Fight): number[] {
  const sides = [...new Set(combatants.map(({ side }) => side))];
  return combatants.map(({ side }) => sides.indexOf(side));
}
