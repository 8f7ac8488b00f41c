import { FormulaError } from "../../formula/error.ts";
import type { Game } from "../../game/model/game.ts";
import { RuleError } from "../../rules/errors.ts";
import { compileFight } from "../compile/program.ts";
import { Uncompilable } from "../compile/unit.ts";
import { CompiledEngine } from "../machine/engine.ts";
import { GivenUp } from "../machine/machine.ts";
import type { CombatantTally } from "../report/tally.ts";
import type { Playable } from "./arena.ts";
import { Arena } from "./arena.ts";
import { hasSmart } from "./lineup.ts";
import { Referee } from "./referee.ts";
import { stage } from "./staging.ts";
import type { Staged } from "./trial.ts";

/** Plays by compiled rules. It gives the same counts as `Arena`, to which it hands any fight that meets an error or a limit. */
export class CompiledArena implements Playable {
  referee: Referee;
  /** How many fights the interpreter has played. */
  interpreted = 0;
  private readonly compiled: Referee | undefined;
  private spare: Arena | undefined = undefined;

  constructor(
    private readonly game: Game,
    private readonly encounter: Staged,
    private readonly seed: number,
  ) {
    this.compiled = compiledReferee(game, encounter, seed);
    this.referee = this.compiled ?? this.interpreter().referee;
  }

  play(number: number): string | undefined {
    const { compiled } = this;
    try {
      if (compiled) {
        this.referee = compiled;
        const limit = compiled.play(number);
        compiled.engine.keepCounts();
        return limit;
      }
    } catch (error) {
      if (!isForTheInterpreter(error)) throw error;
    }
    this.interpreted++;
    this.referee = this.interpreter().referee;
    return this.interpreter().play(number);
  }

  takeCounts(tallies: readonly CombatantTally[]): void {
    this.compiled?.engine.takeCounts(tallies);
    this.spare?.takeCounts(tallies);
  }

  private interpreter(): Arena {
    this.spare ??= new Arena(this.game, this.encounter, this.seed);
    return this.spare;
  }
}

function compiledReferee(game: Game, encounter: Staged, seed: number): Referee | undefined {
  const fight = stage(game, encounter);
  try {
    return new Referee(new CompiledEngine(fight, compileFight(fight, hasSmart(encounter))), encounter, seed);
  } catch (error) {
    if (error instanceof Uncompilable || error instanceof RuleError || isForTheInterpreter(error)) return undefined;
    throw error;
  }
}

/** Compiled modifiers that read one another in a circle overflow the stack, which Firefox calls an `InternalError`. */
function isForTheInterpreter(error: unknown): boolean {
  return (
    error instanceof GivenUp ||
    error instanceof FormulaError ||
    (error instanceof Error && /^(Range|Internal)Error$/.test(error.name))
  );
}
