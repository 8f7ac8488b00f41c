import type { Place } from "./doc.ts";

export type Problem = { readonly message: string; readonly at?: Place };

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

  add(message: string, at: Place | undefined): void {
    const problem = at ? { message, at } : { message };
    this.found.set(describeProblem(problem), problem);
  }

  get count(): number {
    return this.found.size;
  }

  /** In the order of their files. */
  list(): Problem[] {
    return [...this.found.values()].sort(({ at: a }, { at: b }) =>
      a && b ? a.file.localeCompare(b.file) || a.line - b.line || a.column - b.column : Number(!a) - Number(!b),
    );
  }

  check<T>(value: T): Checked<T> {
    return this.count === 0 ? { ok: true, value } : { ok: false, problems: this.list() };
  }
}
