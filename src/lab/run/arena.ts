import type { Fight } from "../../combat/fight.ts";
import { FormulaError } from "../../formula/error.ts";
import { TooMuchWork } from "../../formula/run/meter.ts";
import type { Game } from "../../game/model/game.ts";
import { RuleError, TooManySteps } from "../../rules/errors.ts";
import { InterpretedEngine } from "../engine/interpreted.ts";
import type { CombatantTally } from "../report/tally.ts";
import { Referee, Unplayable } from "./referee.ts";
import { stage } from "./staging.ts";
import type { Staged, Trial } from "./trial.ts";
import { rulesFor } from "./trial.ts";

/** An encounter that is loaded once, and fought any number of times. */
export interface Playable {
  /** That of the latest fight, whose engine is as that fight ended. */
  readonly referee: Referee;
  /** Plays the fight of that number. Gives the limit that stopped it, if it is unfinished. */
  play(number: number): string | undefined;
  /** Adds what the fights since the last call have counted to each combatant's tally. */
  takeCounts(tallies: readonly CombatantTally[]): void;
}

/** Plays by the interpreter, which can tell a fight blow by blow and runs no generated code. */
export class Arena implements Playable {
  readonly fight: Fight;
  readonly referee: Referee;

  constructor(game: Game, encounter: Staged, seed: number) {
    this.fight = stage(game, encounter);
    const engine = new InterpretedEngine(this.fight);
    this.fight.context.watcher = engine;
    this.referee = new Referee(engine, encounter, seed);
  }

  play(number: number): string | undefined {
    try {
      return this.referee.play(number);
    } catch (error) {
      if (error instanceof TooMuchWork || error instanceof TooManySteps) throw new Unplayable(error.message);
      if (error instanceof RuleError || error instanceof FormulaError) return error.message;
      throw error;
    }
  }

  takeCounts(tallies: readonly CombatantTally[]): void {
    this.referee.engine.takeCounts(tallies);
  }
}

export function arenaOf(trial: Trial, seed: number): Arena {
  return new Arena(rulesFor(trial), trial.encounter, seed);
}
