import { LIMITS } from "../game/limits.ts";

/** A game's rules ran past a limit, or in a circle. Whatever they had changed has to be thrown away. */
export class RuleError extends Error {}

export class TooManySteps extends RuleError {
  constructor() {
    super(`This ran past the limit of ${LIMITS.steps} steps and dice.`);
  }
}

/** A rule needed a number that this seat may not see. */
export class Unknown extends Error {}
