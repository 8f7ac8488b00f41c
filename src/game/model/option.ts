import type { About } from "./about.ts";

export type OptionValue = number | boolean | string;
export type OptionValues = { readonly [name: string]: OptionValue };

export interface OptionChoice {
  readonly key: string;
  /** In plain words. */
  readonly text: string;
}

/** A switch that a table can flip. With no choices it is yes or no, or a number, as its default is. */
export interface Option extends About {
  readonly choices: readonly OptionChoice[];
  readonly default: OptionValue;
  readonly value: OptionValue;
  /** Formulas read it as they run, so the rules that it switches off are still in the game, for the report to find. */
  readonly isUnfolded?: boolean;
}
