import { type Code, INT, js, NO, type Range } from "./code.ts";
import type { Unit } from "./unit.ts";
import type { Writer } from "./writer.ts";

/** Where a formula or a step is written. It stands for the interpreter's `Frame`. */
export interface Scope {
  readonly unit: Unit;
  readonly out: Writer;
  readonly self: Code;
  readonly locals: Map<number, Code>;
  /** The locals that are assigned more than once, as a reroll does. */
  readonly variables?: ReadonlyMap<number, Variable> | undefined;
  /** Who rolls a stored formula, such as a weapon's damage. */
  readonly roller?: Code;
  /** Dice show their top faces. */
  readonly isMaximum?: boolean;
  /** No flag is raised. */
  readonly isSilent?: boolean;
}

/** The range of a parameter that is a thing, and never nothing. */
export const THING: Range & Pick<Code, "isPresent"> = { ...INT, isPresent: true };

export function scopeOf(unit: Unit, out: Writer, self: Code, ...locals: readonly Code[]): Scope {
  return { unit, out, self, locals: new Map(locals.entries()) };
}

export function setLocal({ out, locals, variables }: Scope, index: number, value: Code): void {
  const variable = variables?.get(index);
  variable?.set(value);
  locals.set(index, variable?.code ?? out.hold(value));
}

/** A value that is assigned more than once. `key` names it from one pass of the compiler to the next. */
export class Variable {
  readonly code: Code;

  constructor(
    private readonly scope: Pick<Scope, "unit" | "out">,
    private readonly key: unknown,
    first: Code = NO,
  ) {
    const { unit, out } = scope;
    this.code = out.variable(unit.fitted(out, key, first), unit.rangeOf(key));
  }

  set(value: Code): void {
    const { unit, out } = this.scope;
    out.line(js`${this.code}=${unit.fitted(out, this.key, value)}`);
  }
}
