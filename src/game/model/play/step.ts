import type { Local } from "../../../formula/check/scope.ts";
import type { Node } from "../../../formula/check/tree.ts";
import type { Frame } from "../../../formula/run/frame.ts";
import type { Subject } from "../../../formula/value.ts";
import type { Setting } from "../building.ts";
import type { GameFormula, Words } from "../formula.ts";
import type { RandomTable } from "../random.ts";
import type { EntityType, Entry } from "../sheet/entity-type.ts";
import type { Field } from "../sheet/field.ts";
import type { CheckRule } from "./check.ts";
import type { Assignment, Stages, StepOption } from "./choice.ts";
import type { Cost } from "./cost.ts";
import type { GameEvent } from "./event.ts";

/** A formula that gives a character, an entry or a held thing. */
export type Who = GameFormula<Subject | null>;

/** A field of whichever thing a formula gives. */
export interface Spot {
  readonly of: Who;
  readonly field: Field;
}

/** One checked step. Procedures and checks are already written out in place. */
export type Step =
  | {
      readonly kind: "let";
      readonly index: number;
      readonly label: string;
      readonly value: GameFormula;
      /** The roller, when the result goes in the log. */
      readonly shownFor: Who | undefined;
    }
  /** Puts one or more group entries in a local, replacing each of `from`'s with `to`'s entry of the same name. */
  | {
      readonly kind: "counterpart";
      readonly index: number;
      readonly entries: GameFormula;
      readonly from: Who;
      readonly to: Who;
    }
  | {
      readonly kind: "if";
      readonly test: GameFormula<boolean>;
      readonly yes: readonly Step[];
      readonly no: readonly Step[];
    }
  | {
      readonly kind: "repeat";
      readonly times: GameFormula<number>;
      readonly until: GameFormula<boolean> | undefined;
      /** If set, the log shows these words as one line, which expands to show each repetition. */
      readonly words: Words | undefined;
      readonly each: Words;
      readonly steps: readonly Step[];
    }
  | CheckStep
  | { readonly kind: "pool"; readonly assignment: Assignment; readonly actor: Who }
  /** `defaults` give the names of the options that are taken when nobody is asked. */
  | {
      readonly kind: "choose";
      readonly who: Who;
      readonly question: Words;
      readonly pick: GameFormula<number>;
      readonly options: readonly StepOption[];
      readonly defaults: readonly GameFormula<string>[];
    }
  /** Puts one member of a list in a local, or nothing if none passes `where`. */
  | {
      readonly kind: "pick";
      readonly who: Who;
      readonly question: Words;
      readonly from: GameFormula;
      readonly index: number;
      readonly where: GameFormula<boolean> | undefined;
      readonly default: GameFormula | undefined;
      readonly optional: boolean;
    }
  | { readonly kind: "pay"; readonly costs: readonly Cost[] }
  | { readonly kind: "change"; readonly spot: Spot; readonly by: GameFormula<number> }
  /** Without `to`, back to where it starts. */
  | { readonly kind: "set"; readonly spot: Spot; readonly to: GameFormula | undefined }
  | {
      readonly kind: "start";
      readonly effect: Entry;
      readonly on: Who;
      readonly amount: GameFormula<number> | undefined;
      readonly clock:
        | { readonly turns: GameFormula<number>; readonly until: "start" | "end"; readonly whose: Who }
        | undefined;
      /** It lasts only while this actor has this effect. */
      readonly kept: { readonly by: Who; readonly effect: string } | undefined;
    }
  | { readonly kind: "add"; readonly into: Spot; readonly name: Words; readonly sets: readonly Setting[] }
  | { readonly kind: "remove"; readonly what: Who }
  /** `index` is the local for the result's text. */
  | {
      readonly kind: "draw";
      readonly table: RandomTable;
      readonly on: Who;
      readonly column: GameFormula<string> | undefined;
      readonly secret: boolean;
      readonly index: number;
    }
  /** Without `into`, the cards are turned up for all to see. `index` is the local for the last of them. */
  | {
      readonly kind: "deal";
      readonly deck: EntityType;
      readonly on: Who;
      readonly count: GameFormula<number>;
      readonly into: Spot | undefined;
      readonly index: number;
    }
  | { readonly kind: "shuffle"; readonly pile: RandomTable | EntityType }
  | { readonly kind: "stop"; readonly effect: Entry; readonly on: Who }
  | { readonly kind: "raise"; readonly event: GameEvent; readonly on: Who; readonly inputs: readonly GameFormula[] }
  | {
      readonly kind: "area";
      readonly actor: Who;
      readonly center: Who;
      readonly radius: GameFormula<number>;
      readonly index: number;
      readonly steps: readonly Step[];
    }
  | { readonly kind: "say" | "tell"; readonly actor: Who; readonly words: Words };

export interface CheckStep {
  readonly kind: "check";
  readonly rule: CheckRule;
  /** Rolls both sides and gives whether it succeeded. The other formulas here then read what it left. */
  readonly roll: GameFormula<boolean>;
  /** Builds the check's roll formula with `body` as its result, for the odds solver. */
  readonly around: (body: Node) => Node;
  readonly actor: CheckSide;
  readonly opponent: CheckSide | undefined;
  readonly goal: GameFormula<number> | undefined;
  readonly success: Node;
  readonly outcome: GameFormula<string> | undefined;
  /** With these, `roll` is only the last stage, and `around` is of no use. */
  readonly stages: Stages | undefined;
  /** The check's own steps and those of its outcomes, which run however it was started. */
  readonly consequences: readonly Step[];
  readonly onSuccess: readonly Step[];
  readonly onFailure: readonly Step[];
}

export interface CheckSide {
  readonly who: Who;
  /** The inputs that are entries, which name the roll. */
  readonly entries: readonly Who[];
  readonly total: GameFormula<number>;
  /** The other names under `roll:`, in the order rolled. */
  readonly others: readonly Local[];
}

/** Steps that run in a frame of their own. */
export interface Routine {
  readonly steps: readonly Step[];
  /** How many locals its frame needs. */
  readonly size: number;
  /** The steps as one closure, made when they first run. */
  compiled: ((frame: Frame) => void) | undefined;
}

/** The lists of steps that lie directly inside a step. */
export function branchesOf(step: Step): (readonly Step[])[] {
  if (step.kind === "if") return [step.yes, step.no];
  if (step.kind === "choose") return step.options.map(({ steps }) => steps);
  if (step.kind !== "check") return "steps" in step ? [step.steps] : [];
  const choices = step.stages?.sides.flatMap((side) => side.choices) ?? [];
  return [step.onSuccess, step.onFailure, step.consequences, ...choices.map(({ steps }) => steps)];
}

/** Some steps, and all that lie inside them. */
export function allSteps(steps: readonly Step[]): Step[] {
  return steps.flatMap((step) => [step, ...branchesOf(step).flatMap(allSteps)]);
}
