import { renderValue } from "../../formula/explain/render.ts";
import type { Term } from "../../formula/explain/term.ts";
import type { Frame } from "../../formula/run/frame.ts";
import type { Cost } from "../../game/model/play/cost.ts";
import type { CheckNote, NamedRoll, Word } from "../notes/note.ts";
import { labelFor } from "../notes/working.ts";
import type { Actor } from "../state/actor.ts";
import type { Instance } from "../state/instance.ts";
import type { chanceSolver } from "./solve-stages.ts";

/** One thing that can be chosen. */
export interface Offered {
  /** Unique in its request. A person names it so in a worked example. */
  readonly id: string;
  readonly label: string;
  readonly text?: string;
  /** What it costs, in words. */
  readonly cost?: string;
  /** Options that differ only in their amount, or in which dice they reroll, share a `label`. */
  readonly amount?: number;
  readonly faces?: readonly number[];
  /** The character that it stands for, who may be hidden. */
  readonly actor?: string;
  /** The chance of success if it is taken and the defaults follow. It is worked out only when someone is asked. */
  readonly chance?: () => number | undefined;
}

/** The dice that a choice is about. */
export interface DiceSoFar {
  readonly rolls: readonly NamedRoll[];
  /** These two are left out against a secret number. */
  readonly goal?: Term;
  readonly result?: string;
}

export interface ChoiceRequest {
  /** Where in the rules it is asked, which is how an answer finds its question again. */
  readonly key: string;
  /** Whose choice it is. */
  readonly actor: Actor;
  readonly question: readonly Word[];
  readonly options: readonly Offered[];
  /** How many to pick. */
  readonly pick: number;
  /** The ids that the rule takes when nobody is asked. */
  readonly byDefault: readonly string[];
  readonly dice?: DiceSoFar;
  /** The finished roll that led to it. */
  readonly after?: CheckNote | undefined;
  /** The name of a reaction, to which a seat may give a standing answer. */
  readonly reaction?: string;
}

/** Choices come from outside, as dice do. Without a chooser, every rule takes its default. */
export interface Chooser {
  /** Gives the ids of `pick` options. */
  choose(request: ChoiceRequest): readonly string[];
  /** Whether whoever chooses for an actor may not see a number. */
  isSecret(term: Term, actor: Actor): boolean;
  /** For a chooser that shows chances. It brings the solver, so that a page that only previews rules need not load it. */
  readonly chances?: typeof chanceSolver;
}

/** The ids of the two answers to a reaction, and of leaving the dice as they are. */
export const YES = "yes";
export const NO = "no";
export const KEEP = "keep";

export function costText(costs: readonly Cost[], frame: Frame): string {
  const parts = costs.flatMap(({ of, field, amount }) => {
    const [instance, paid] = [of.read(frame) as Instance | null, amount.read(frame)];
    if (!instance || paid === 0) return [];
    // As a cost, “1 Uses left” would read as what remains.
    const label = labelFor(instance, field).replace(/ left$/i, "");
    return `${field.goesUp ? "+" : ""}${renderValue(paid)} ${label}`;
  });
  return parts.join(", ");
}
