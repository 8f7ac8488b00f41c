import { binary, constant } from "../../formula/check/nodes.ts";
import type { Flag, Node } from "../../formula/check/tree.ts";
import { walk } from "../../formula/check/walk.ts";
import { Frame } from "../../formula/run/frame.ts";
import type { CheckStep } from "../../game/model/play/step.ts";
import { chances } from "../../odds/chances.ts";
import { solveStages } from "../choices/solve-stages.ts";
import { Unknown } from "../errors.ts";
import type { Note } from "../notes/note.ts";
import { RunContext } from "../run-context.ts";
import { Actor } from "../state/actor.ts";
import { NO_DICE } from "../state/instance.ts";
import { valuesOf } from "../state/values.ts";
import { type Intent, performAction } from "../steps/action.ts";
import { peace, type Surroundings } from "../surroundings.ts";
import { type Attempt, rollCheck } from "./check.ts";

/** Exact, and solved from the same formula that rolls the check. */
export interface CheckOdds {
  readonly success: number;
  /** The number to beat, where no die decides it. */
  readonly goal: number | undefined;
  readonly flags: readonly { readonly flag: Flag; readonly chance: number }[];
  readonly outcomes: readonly { readonly name: string; readonly chance: number }[];
}

/** What can be told before any die falls. It changes nothing. */
export interface Preview {
  readonly refusal: string | undefined;
  /** Of the first check. `unknown` when they need a hidden number; `undefined` when no check comes before the first die. */
  readonly odds: CheckOdds | "unknown" | undefined;
  /** What the rules say on the way there, such as a range band. */
  readonly notes: readonly Note[];
}

export function previewCheck(attempt: Attempt, surroundings: Surroundings = peace([attempt.actor])): Preview {
  const actors = attempt.opponent ? [attempt.actor, attempt.opponent.actor] : [attempt.actor];
  return preview(surroundings, actors, (context) => {
    const result = rollCheck(context, attempt);
    return typeof result === "string" ? result : undefined;
  });
}

export function previewAction(surroundings: Surroundings, intent: Intent): Preview {
  const actors = [intent.offer.source.owner, ...intent.inputs.filter((value) => value instanceof Actor)];
  const defaulted = intent.offer.action.inputs.some(({ relation }, i) => relation && intent.inputs[i] === undefined);
  return preview(surroundings, defaulted ? [...actors, ...surroundings.actors()] : actors, (context) =>
    performAction(context, intent),
  );
}

/** Thrown to stop a preview at the first check or die. */
class Reached {
  constructor(
    readonly odds: CheckOdds | undefined,
    readonly notes: readonly Note[],
  ) {}
}

function preview(
  surroundings: Surroundings,
  actors: readonly Actor[],
  run: (context: RunContext) => string | undefined,
): Preview {
  const stop = (odds?: CheckOdds): never => {
    throw new Reached(odds, context.notes ?? []);
  };
  const context: RunContext = new RunContext({ draw: () => stop() }, []);
  context.surroundings = surroundings;
  context.area = () => stop();
  context.beforeCheck = (step, frame) => stop(solveCheck(step, frame));
  const restore = valuesOf(actors);
  try {
    return { refusal: run(context), odds: undefined, notes: [] };
  } catch (error) {
    if (error instanceof Reached) return { refusal: undefined, odds: error.odds, notes: error.notes };
    if (error instanceof Unknown) return { refusal: undefined, odds: "unknown", notes: [] };
    throw error;
  } finally {
    restore();
  }
}

interface Question {
  readonly node: Node;
  readonly success: Flag;
  readonly outcomes: readonly Flag[];
  readonly flags: readonly Flag[];
}

const asked = new WeakMap<CheckStep, Question>();

/** Success and each outcome are put to the solver as flags, so that one pass answers everything. */
function ask(step: CheckStep): Question {
  const mark = (name: string): Flag => ({ name, label: name, opponent: false });
  const raise = (flag: Flag, when: Node, body: Node): Node => ({
    kind: "raise",
    type: body.type,
    flag,
    roller: step.actor.who.node,
    when,
    body,
  });
  const [success, outcomes] = [mark("success"), step.rule.outcomes.map(mark)];
  const graded = outcomes.reduce(
    (body, flag) => raise(flag, binary("=", step.outcome?.node ?? constant(""), constant(flag.name), 0), body),
    step.goal?.node ?? constant(0),
  );
  const flags = new Set(walk(step.roll.node).flatMap((node) => (node.kind === "raise" ? node.flag : [])));
  return { node: step.around(raise(success, step.success, graded)), success, outcomes, flags: [...flags] };
}

function solveCheck(step: CheckStep, frame: Frame): CheckOdds {
  if (step.stages) return solveStages(step, step.stages, frame);
  const question = asked.get(step) ?? ask(step);
  asked.set(step, question);
  const { total, flags } = chances(question.node, new Frame(NO_DICE, frame.self, frame.locals.slice()));
  return {
    success: flags.get(question.success) ?? 0,
    goal: step.goal && total.totals.length === 1 ? total.totals[0] : undefined,
    flags: question.flags.map((flag) => ({ flag, chance: flags.get(flag) ?? 0 })),
    outcomes: question.outcomes.map((flag) => ({ name: flag.name, chance: flags.get(flag) ?? 0 })),
  };
}
