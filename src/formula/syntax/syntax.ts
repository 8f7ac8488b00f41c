/** A formula as it was typed, before its names mean anything. `at` is an offset into the text. */
export type Syntax = { readonly at: number } & (
  | { readonly kind: "number"; readonly value: number }
  /** `"quoted"` */
  | { readonly kind: "text"; readonly value: string }
  /** Also `yes`, `no`, `true`, `false` and `nothing`, which the checker knows. */
  | { readonly kind: "name"; readonly name: string }
  /** `of.name`; `at` is where `name` starts. */
  | { readonly kind: "member"; readonly of: Syntax; readonly name: string }
  | { readonly kind: "call"; readonly name: string; readonly args: readonly Syntax[] }
  /** `sum(weight for gear where equipped)`, `count(gear where equipped)`: a call with `for` or `where` in it. */
  | {
      readonly kind: "gather";
      readonly name: string;
      readonly each: Syntax | undefined;
      readonly from: Syntax;
      readonly where: Syntax | undefined;
    }
  | { readonly kind: "unary"; readonly op: "-" | "not"; readonly of: Syntax }
  | { readonly kind: "binary"; readonly op: Operator | "in"; readonly left: Syntax; readonly right: Syntax }
  | { readonly kind: "if"; readonly test: Syntax; readonly yes: Syntax; readonly no: Syntax }
  /** `let die = d20 in die + die`: one result, however often it is used. */
  | { readonly kind: "let"; readonly name: string; readonly value: Syntax; readonly body: Syntax }
  /** `2d6[fire]` */
  | { readonly kind: "label"; readonly label: string; readonly of: Syntax }
  /** `end` is the offset after its last modifier. */
  | ({ readonly kind: "pool"; readonly end: number } & Pool<Syntax>)
);

export type Comparison = "=" | "!=" | "<" | "<=" | ">" | ">=";
export type Operator = "+" | "-" | "*" | "/" | "and" | "or" | Comparison;

/** Dice, or a `{group}` of totals, with what is done to them. `Part` is a formula, checked or not. */
export interface Pool<Part> {
  readonly source: Handful<Part> | { readonly group: readonly Part[] };
  /** Applied left to right. Those that count come last. */
  readonly modifiers: readonly PoolModifier<Part>[];
  /** Set when every part was written as a number, so that rolling has nothing to work out or check again. */
  readonly settled?: Settled | undefined;
}

/** A pool in plain numbers that are known to be fit to roll, with its standard spelling. */
export interface Settled extends Pick<Pool<number>, "source" | "modifiers"> {
  readonly notation: string;
}

export interface Handful<Part> {
  readonly count: Part;
  readonly sides: Part | "fate" | Digits;
}

/** A d66 or a d666: six-sided dice that are read as the digits of one number, highest first. */
export interface Digits {
  readonly kind: "digits";
  readonly places: number;
}

export type Sides = Handful<number>["sides"];

export type PoolModifier<Part> = Selection<Part> | Clamp<Part> | Triggered<Part>;

export interface Selection<Part> {
  readonly kind: "keep" | "drop";
  readonly end: "highest" | "lowest";
  readonly amount: Part;
}

export interface Clamp<Part> {
  readonly kind: "min" | "max";
  readonly amount: Part;
}

/** It acts on each die that passes any test in `on`. With none, the top face explodes and the bottom one rerolls. */
export interface Triggered<Part> {
  readonly kind: Explosion | Reroll | "success" | "failure";
  readonly on: readonly Test<Part>[];
}

export type Explosion = "explode" | "explode once" | "compound" | "penetrate";
type Reroll = "reroll" | "reroll once";

export interface Test<Part> {
  readonly op: Comparison;
  readonly value: Part;
}
