import type { Node } from "./check/tree.ts";
import type { Term } from "./explain/term.ts";
import type { Frame } from "./run/frame.ts";
import type { Meter } from "./run/meter.ts";

/** `null` is what formulas call `nothing`. */
export type Value = number | boolean | string | null | Subject | readonly Subject[] | Unrolled;

export type Type =
  | { readonly kind: "number" | "flag" | "dice" | "nothing" }
  | { readonly kind: "text"; readonly choices?: readonly string[] }
  | { readonly kind: "subject" | "list"; readonly shape: Members };

export const NUMBER: Type = { kind: "number" };
export const FLAG: Type = { kind: "flag" };
export const TEXT: Type = { kind: "text" };
export const DICE: Type = { kind: "dice" };
export const NOTHING: Type = { kind: "nothing" };

/** What the checker may ask about one kind of subject. */
export interface Members {
  /** The word for one of them. */
  readonly one: string;
  /** The slot that stands for the whole where a number is wanted. */
  readonly main: Slot | undefined;
  /** Whether two subjects with the same name are equal, whoever holds them. True of entries, not of characters. */
  readonly sameByName: boolean;
  /** The slot that says whether one of them counts just now, if some may not. */
  readonly counted: Slot | undefined;
  /** The slot that says how many pieces one of them is, if they come in stacks. */
  readonly quantity: Slot | undefined;
  member(name: string): Slot | undefined;
  /** A slot that the engine supplies, for a name that is no member's. */
  supplied?(name: string): Slot | undefined;
  memberNames(): readonly string[];
  /** The proper spelling of one of them, by any of its names. */
  entryName(name: string): string | undefined;
  entryNames(): readonly string[];
  /** How far one of them is from another, if they have places. */
  readonly distance?: Native | undefined;
}

export interface Slot {
  readonly index: number;
  readonly label: string;
  readonly type: Type;
  /** What it reads as on nothing. */
  readonly blank: Value;
  /** What it is worked out from, if anything. */
  readonly formula?: { readonly node: Node } | undefined;
}

/** Anything with slots: a character, a skill, an item. Slot 0 is its name. */
export interface Subject {
  readonly name: string;
  /** Its character, whose meter counts the work of its formulas. */
  readonly owner: { readonly meter: Meter };
  /** A slot that is `undefined` has to be worked out, with `derive`. */
  readonly slots: readonly (Value | undefined)[];
  derive(index: number): Value;
  base(index: number): Value;
  /** The slot as one labeled term. */
  cite(index: number, base: boolean): Term;
  /** Set at each target that something modifies. */
  readonly modifiers: readonly unknown[];
  modify(target: number, value: number, inputs: readonly Value[]): number;
  modifyTerm(target: number, term: Term, inputs: readonly Value[]): Term;
  /** The dice that modifiers add to a check's total. */
  addedDice?(target: number, inputs: readonly Value[]): Unrolled;
}

/** A formula held in a slot. It runs in a frame of its own, with `self` as given and `it` in local 0. */
export interface Unrolled {
  readonly text: string;
  readonly node: Node;
  readonly run: (frame: Frame) => Value;
  readonly self: Subject;
  readonly it: Subject;
}

export interface LookupTable {
  readonly name: string;
  /** `undefined` when no row has this key. */
  find(key: number | string): number | string | undefined;
}

/** A function that the engine supplies. It rolls nothing and changes nothing. */
export interface Native {
  readonly name: string;
  /** For the function that gives the dice which modifiers add to a check, that check's target. */
  readonly addsTo?: number;
  run(args: readonly Value[]): Value;
}
