import type { Frame } from "../formula/frame.ts";
import type { Local } from "../formula/scope.ts";
import type { Node } from "../formula/tree.ts";
import type { Subject } from "../formula/value.ts";
import type { CheckRule } from "./checks.ts";
import type { Cost } from "./costs.ts";
import type { GameEvent } from "./events.ts";
import type { Field } from "./field.ts";
import type { Formula, Words } from "./formula.ts";
import type { Entry } from "./shape.ts";

/** A formula that gives a character, an entry or a held thing. */
export type Who = Formula<Subject | null>;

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
      readonly value: Formula;
      /** The roller, when the result goes in the log. */
      readonly shownFor: Who | undefined;
    }
  /** Puts a group's entry, or several, in a local. Each that is `from`'s gives way to `to`'s of the same name. */
  | {
      readonly kind: "counterpart";
      readonly index: number;
      readonly entries: Formula;
      readonly from: Who;
      readonly to: Who;
    }
  | {
      readonly kind: "if";
      readonly test: Formula<boolean>;
      readonly yes: readonly Step[];
      readonly no: readonly Step[];
    }
  | {
      readonly kind: "repeat";
      readonly times: Formula<number>;
      readonly until: Formula<boolean> | undefined;
      /** With these the log shows one line, which opens into a part for each time round. */
      readonly words: Words | undefined;
      readonly each: Words;
      readonly steps: readonly Step[];
    }
  | CheckStep
  | { readonly kind: "pay"; readonly costs: readonly Cost[] }
  | { readonly kind: "change"; readonly spot: Spot; readonly by: Formula<number> }
  /** Without `to`, back to where it starts. */
  | { readonly kind: "set"; readonly spot: Spot; readonly to: Formula | undefined }
  | {
      readonly kind: "start";
      readonly effect: Entry;
      readonly on: Who;
      readonly amount: Formula<number> | undefined;
      readonly clock:
        | { readonly turns: Formula<number>; readonly until: "start" | "end"; readonly whose: Who }
        | undefined;
    }
  | { readonly kind: "stop"; readonly effect: Entry; readonly on: Who }
  | { readonly kind: "raise"; readonly event: GameEvent; readonly on: Who; readonly inputs: readonly Formula[] }
  | {
      readonly kind: "area";
      readonly actor: Who;
      readonly center: Who;
      readonly radius: Formula<number>;
      readonly index: number;
      readonly steps: readonly Step[];
    }
  | { readonly kind: "say" | "tell"; readonly actor: Who; readonly words: Words };

export interface CheckStep {
  readonly kind: "check";
  readonly rule: CheckRule;
  /** Rolls both sides and gives whether it succeeded. The other formulas here then read what it left. */
  readonly roll: Formula<boolean>;
  /** The same formula around another result, for solving. */
  readonly around: (body: Node) => Node;
  readonly actor: CheckSide;
  readonly opponent: CheckSide | undefined;
  readonly goal: Formula<number> | undefined;
  readonly success: Node;
  readonly outcome: Formula<string> | undefined;
  readonly onSuccess: readonly Step[];
  readonly onFailure: readonly Step[];
}

export interface CheckSide {
  readonly who: Who;
  /** The inputs that are entries, which name the roll. */
  readonly entries: readonly Who[];
  readonly total: Formula<number>;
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
