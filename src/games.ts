// The part of the library that reads files, and so needs Node. It is `rulewright/games`.
import { parseCharacter } from "./character/file.ts";
import { review } from "./character/review.ts";
import { diskReader } from "./files/disk.ts";
import { secureDice } from "./formula/dice/dice.ts";
import { renderTerm } from "./formula/explain/render.ts";
import type { Formula } from "./formula/formula.ts";
import type { Dice } from "./formula/run/frame.ts";
import { type Checked, describeProblem } from "./game/document/problem.ts";
import { loadRules } from "./game/load/read.ts";
import { type Attempt, rollCheck } from "./rules/checks/check.ts";
import { readGiven } from "./rules/checks/input-data.ts";
import { previewCheck } from "./rules/checks/preview.ts";
import { gameFormula } from "./rules/game-formula.ts";
import { RunContext } from "./rules/run-context.ts";
import type { Actor } from "./rules/state/actor.ts";
import { loadActor } from "./rules/state/load.ts";
import { peace } from "./rules/surroundings.ts";

/** A game's options or a check's inputs, by name. */
export type Settings = { readonly [name: string]: string | number | boolean };

export interface Game {
  readonly name: string;
  /** Reads the text of a character file by this game's rules. `file` is what problems call it. */
  character(text: string, file?: string): Character;
}

export interface Character {
  readonly name: string;
  /** Empty when the sheet is legal. */
  problems(): string[];
  /** A formula with the game's dice and tables and this character's numbers, for `roll` or `odds`. */
  formula(text: string): Formula;
  /** Rolls the game's default check, and pays what it costs. */
  check(inputs: Settings, dice?: Dice): CheckResult;
  /** The exact chance that the same check succeeds. */
  chance(inputs: Settings): number;
}

export interface CheckResult {
  readonly total: number;
  readonly success: boolean;
  readonly outcome: string | undefined;
  readonly flags: string[];
  readonly working: string;
}

/** A file or an input that cannot be used, with every reason at once. */
export class GameError extends Error {
  constructor(readonly problems: readonly string[]) {
    super(problems.join("\n"));
  }
}

/** A bundled game by its id, or any other by its path. */
export function openGame(name: string, options: Settings = {}): Game {
  const game = usable(loadRules(name, diskReader, options));
  return {
    name: game.name,
    character: (text, file = "character") =>
      characterOf(loadActor(game, file, usable(parseCharacter(text, file, game)).data)),
  };
}

function characterOf(actor: Actor): Character {
  return {
    name: actor.name,
    problems: () => review(actor).problems.map(({ message }) => message),
    formula: (text) => gameFormula(actor.game, text, actor),
    check(inputs, dice = secureDice()): CheckResult {
      const note = allowed(rollCheck(new RunContext(dice), attemptOf(actor, inputs)));
      const { working, rolls = [], success, outcome, flags } = note;
      return {
        total: Number(working.value),
        success,
        outcome,
        flags: flags.map(({ name }) => name),
        working: [working, ...rolls.map((roll) => roll.working)].map((term) => renderTerm(term)).join("; "),
      };
    },
    chance(inputs): number {
      const { refusal, odds } = previewCheck(attemptOf(actor, inputs));
      return allowed(typeof odds === "object" ? odds : (refusal ?? "This check has no odds.")).success;
    },
  };
}

function attemptOf(actor: Actor, inputs: Settings): Attempt {
  const check = allowed(actor.game.roles.check ?? `${actor.game.name} has no checks.`);
  return { check, actor, inputs: allowed(readGiven(check.inputs, inputs, actor, peace([actor]))) };
}

function usable<T>(checked: Checked<T>): T {
  if (!checked.ok) throw new GameError(checked.problems.map(describeProblem));
  return checked.value;
}

function allowed<T extends object>(result: T | string): T {
  if (typeof result === "string") throw new GameError(result.split("\n"));
  return result;
}
