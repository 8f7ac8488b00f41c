import type { Operator, Pool } from "../syntax/syntax.ts";
import type { LookupTable, Native, Slot, Type, Value } from "../value.ts";

/** A checked formula. It is plain data, and has three readings: rolled, compiled and solved. */
export type Node = { readonly type: Type } & (
  | { readonly kind: "constant"; readonly value: Value; readonly label?: string }
  /** `frame.self` */
  | { readonly kind: "self" }
  /** `frame.locals[index]` */
  | { readonly kind: "local"; readonly index: number; readonly label: string }
  /** A slot of a subject, or `slot.blank` when `of` is nothing. `base` reads it before modifiers. Never has dice. */
  | { readonly kind: "field"; readonly of: Node; readonly slot: Slot; readonly base: boolean }
  | { readonly kind: "unary"; readonly op: "-" | "not"; readonly of: Node }
  /** `and` and `or` stop early. `=` and `!=` compare any two values by identity. */
  | { readonly kind: "binary"; readonly op: Operator; readonly left: Node; readonly right: Node; readonly at: number }
  | { readonly kind: "if"; readonly test: Node; readonly yes: Node; readonly no: Node }
  /** `number` turns yes into 1 and no into 0. */
  | { readonly kind: "math"; readonly name: MathName; readonly args: readonly Node[] }
  | { readonly kind: "lookup"; readonly table: LookupTable; readonly key: Node }
  | { readonly kind: "native"; readonly native: Native; readonly args: readonly Node[] }
  /** Sets a local, which stays set afterwards. */
  | { readonly kind: "let"; readonly index: number; readonly label: string; readonly value: Node; readonly body: Node }
  | { readonly kind: "label"; readonly label: string; readonly of: Node }
  | ({ readonly kind: "pool"; readonly at: number } & Pool<Node> & Rolled)
  /** Rolls the `Unrolled` that `of` gives, such as a weapon's damage. Nothing rolls as 0. */
  | ({ readonly kind: "unroll"; readonly of: Node } & Rolled)
  /** The total of `of` with every die on its top face. Draws no dice. */
  | { readonly kind: "maximum"; readonly of: Node }
  /** Calls `frame.dice.raise` when `when` holds, then gives `body`. */
  | {
      readonly kind: "raise";
      readonly flag: Flag;
      readonly roller: Node;
      readonly when: Node;
      /** What the GM is told. Only a roll that keeps its working fills it in. */
      readonly tell?: Sentence | undefined;
      readonly body: Node;
    }
  /** `subject.modify(target, of, inputs)`, or just `of` when `subject.modifiers[target]` is unset. Only `of` has dice. */
  | {
      readonly kind: "modified";
      readonly of: Node;
      readonly subject: Node;
      readonly target: number;
      readonly inputs: readonly Node[];
    }
  /** Puts each subject of the list `from` in local `index`, and folds those that pass `where`. Never has dice. */
  | {
      readonly kind: "gather";
      readonly fold: Fold;
      readonly from: Node;
      readonly index: number;
      readonly each: Node;
      readonly where: Node;
    }
);

export type NodeOf<Kind extends Node["kind"]> = Extract<Node, { kind: Kind }>;

export type MathName = "floor" | "ceil" | "round" | "abs" | "min" | "max" | "number";

/** `first` and `best` (the highest `each`, the earliest on a tie) give a subject or nothing. An empty list gives 0. */
export type Fold = "sum" | "min" | "max" | "any" | "first" | "best";

/** Who rolls, and what for. Without a roller it is `frame.self`. */
interface Rolled {
  readonly roller: Node | undefined;
  readonly purpose: string;
}

/** Text with formulas in it. */
export type Sentence = readonly (string | { readonly node: Node })[];

export interface Flag {
  readonly name: string;
  readonly label: string;
  /** Raised by the opposing side of a check. */
  readonly opponent: boolean;
}
