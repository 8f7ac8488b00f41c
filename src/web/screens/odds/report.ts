import type { Doc } from "../../../game/document/doc.ts";
import type { Band } from "../../../odds/bands.ts";
import type { ChanceMode } from "../../../odds/statistics.ts";
import type { Summary } from "../../../odds/summary.ts";

/** What the page asks its worker. */
export interface Job {
  readonly formulas: readonly string[];
  /** The formulas for which an estimate will do. */
  readonly estimated: readonly string[];
  readonly view: ChanceMode;
  readonly game: { readonly version: string; readonly doc: Doc } | undefined;
}

export interface Fault {
  readonly message: string;
  /** It can be rolled, so it can be estimated. */
  readonly costly: boolean;
  /** Spellings for what was probably meant. */
  readonly offers?: readonly string[];
}

/** A formula that has odds. `place` is its place among all the formulas. */
export interface Series extends Summary {
  readonly place: number;
  /** The denominator of its chances, if that is small. */
  readonly ways: number | undefined;
  /** Against each series, in order. */
  readonly against: readonly { readonly wins: number; readonly ties: number }[];
}

/** Small enough to draw at once, however many totals there are. */
export interface Report {
  readonly view: ChanceMode;
  /** By place. */
  readonly faults: readonly (Fault | undefined)[];
  readonly series: readonly Series[];
  readonly bands: readonly Band[];
  readonly outside: number;
}

/** Formulas go by letter, so that nothing depends on telling colors apart. */
export function letterOf(place: number): string {
  return "ABCDEF".charAt(place);
}

export function nameOf({ place, formula, estimatedFrom }: Series): string {
  return `${letterOf(place)}: ${formula}${estimatedFrom ? " (estimate)" : ""}`;
}

export function colorOf(place: number): string {
  return `var(--odds-${place})`;
}
