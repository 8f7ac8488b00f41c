/**
 * How smart tactics make the choices that come after the dice. A choice falls in the middle of an action, which cannot
 * be paused. So the action is rehearsed on the real dice as far as the first open choice. Each alternative is then tried
 * from the start, on the dice so far and imagined ones after them. When no choice is left open, it is done for real.
 */

import type { Game } from "../../game/model/game.ts";
import type { Step } from "../../game/model/play/step.ts";
import { allSteps } from "../../game/model/play/step.ts";
import type { Engine, EngineDice, Fighter, Judge, Thrower } from "../engine/engine.ts";
import type { Gains, Lookahead } from "./lookahead.ts";
import { sureLead, WORTHWHILE } from "./lookahead.ts";
import type { Conduct } from "./play.ts";

/** In one action. Past these, a rule takes its default. */
const MOST_CHOICES = 12;
const MOST_ALTERNATIVES = 12;

interface OpenChoice {
  readonly listed: number;
  readonly alternatives: number;
}

/** Stops a rehearsal. */
const REACHED = new Error("A rehearsal came to an open choice.");

/** Dice that show the same faces again each time they are rewound, and go on to `source` when those run out. */
class Tape implements EngineDice {
  private readonly faces: number[] = [];
  private source: EngineDice;
  private used = 0;

  constructor(private readonly real: EngineDice) {
    this.source = real;
  }

  rewind(source: EngineDice = this.real): this {
    this.source = source;
    this.used = 0;
    return this;
  }

  draw(sides: number, roller: Thrower, purpose?: string, fate?: boolean): number {
    if (this.used < this.faces.length) return this.faces[this.used++] as number;
    const face = this.source.draw(sides, roller, purpose, fate);
    if (this.source === this.real) this.used = this.faces.push(face);
    return face;
  }
}

/** `isSmart` says whose choices are weighed, in the order listed. */
export function deliberately(engine: Engine, lookahead: Lookahead, isSmart: readonly boolean[]): Conduct {
  return <T>(deed: () => T): T => {
    const real = engine.dice;
    const tape = new Tape(real);
    const answers: number[] = [];

    /** Does the deed with these answers, and `open` for any choice after them. */
    const attempt = (given: readonly number[], dice: EngineDice, open: Judge = () => -1): T => {
      let asked = 0;
      engine.dice = tape.rewind(dice);
      engine.judge = (listed, alternatives) => (isSmart[listed] ? (given[asked++] ?? open(listed, alternatives)) : -1);
      return deed();
    };

    const nextChoice = (): OpenChoice | undefined => {
      const goBack = engine.bookmark();
      let found: OpenChoice | undefined;
      const stop = (listed: number, alternatives: number): never => {
        found = { listed, alternatives };
        throw REACHED;
      };
      try {
        engine.unwatched(() => attempt(answers, real, stop));
      } catch (error) {
        if (error !== REACHED) throw error;
      } finally {
        goBack();
      }
      return found;
    };

    /** The default stands, unless another answer is clearly better. */
    const bestAnswer = ({ listed, alternatives }: OpenChoice): number =>
      lookahead.imagine((engine.fighters[listed] as Fighter).team, (weigh) => {
        const gainsOf = (answer: number): Gains => weigh(() => attempt([...answers, answer], lookahead.dice));
        const usual = gainsOf(-1);
        let [best, most] = [-1, 0];
        for (let answer = 0; answer < Math.min(alternatives, MOST_ALTERNATIVES); answer++) {
          const lead = sureLead(gainsOf(answer), usual);
          if (lead > most + WORTHWHILE) [best, most] = [answer, lead];
        }
        return best;
      });

    try {
      for (let choice = nextChoice(); choice; choice = answers.length < MOST_CHOICES ? nextChoice() : undefined) {
        answers.push(bestAnswer(choice));
      }
      return attempt(answers, real);
    } finally {
      engine.dice = real;
      engine.judge = undefined;
    }
  };
}

/** Whether any rule of a game lets someone choose in the middle of it. */
export function hasChoices({ vocabulary }: Game): boolean {
  const { entityTypes, sheets, randomTables } = vocabulary;
  const traits = [...entityTypes, ...sheets, ...entityTypes.flatMap(({ entries }) => entries)].map(
    (each) => each.traits,
  );
  const reactions = traits.flatMap((each) => each.reactions);
  const results = randomTables.flatMap(({ rows }) => rows.flatMap((row) => row.results));
  const steps = [...traits.flatMap(({ actions }) => actions), ...reactions, ...results].flatMap(({ routine }) =>
    allSteps(routine.steps),
  );
  const chooses = (step: Step): boolean =>
    step.kind === "choose" ||
    step.kind === "pick" ||
    (step.kind === "check" && Boolean(step.stages?.sides.some(({ choices }) => choices.length > 0)));
  return reactions.some(({ ask }) => ask) || steps.some(chooses);
}
