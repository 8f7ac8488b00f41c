import type { FilePosition } from "./doc.ts";

export type Problem = { readonly message: string; readonly at?: FilePosition };

/** A value, or every reason why there is none. */
export type Checked<T> =
  { readonly ok: true; readonly value: T } | { readonly ok: false; readonly problems: readonly Problem[] };

export function describeProblem({ message, at }: Problem): string {
  return at ? `${at.file}:${at.line}:${at.column}: ${message}` : message;
}

/** Gathers problems, so that all of a file's come at once. */
export class Problems {
  /** By their text, since a rule that is used in several places is checked in each. */
  private readonly found = new Map<string, Problem>();
  private readonly doubts = new Map<string, Problem>();

  add(message: string, at: FilePosition | undefined): void {
    note(this.found, message, at);
  }

  /** For what is allowed, and probably not meant. */
  warn(message: string, at: FilePosition | undefined): void {
    note(this.doubts, message, at);
  }

  /** The value, or else its problems are added to these. Those with no place of their own are put `at` this one. */
  take<T>(checked: Checked<T>, at?: FilePosition): T | undefined {
    if (checked.ok) return checked.value;
    for (const problem of checked.problems) this.add(problem.message, problem.at ?? at);
    return undefined;
  }

  get count(): number {
    return this.found.size;
  }

  list(): Problem[] {
    return inFileOrder(this.found.values());
  }

  warnings(): Problem[] {
    return inFileOrder(this.doubts.values());
  }

  /** `undefined` is for a value that the problems kept from being made. */
  check<T>(value: T | undefined): Checked<T> {
    return value !== undefined && this.count === 0 ? { ok: true, value } : { ok: false, problems: this.list() };
  }
}

export function inFileOrder(problems: Iterable<Problem>): Problem[] {
  return [...problems].sort(({ at: a }, { at: b }) =>
    a && b ? a.file.localeCompare(b.file) || a.line - b.line || a.column - b.column : Number(!a) - Number(!b),
  );
}

function note(problems: Map<string, Problem>, message: string, at: FilePosition | undefined): void {
  const problem = at ? { message, at } : { message };
  problems.set(describeProblem(problem), problem);
}
