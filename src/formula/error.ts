/** A formula that cannot be read or worked out. `at` is an offset into its text. */
export class FormulaError extends Error {
  readonly at: number;
  /** Whether the fault has a place. If not, `at` is 0. */
  readonly placed: boolean;

  constructor(message: string, at?: number) {
    super(message);
    this.at = at ?? 0;
    this.placed = at !== undefined;
  }

  /** The message standing alone. Some are written as a clause, to follow a file and a line. */
  get sentence(): string {
    return `${this.message.charAt(0).toUpperCase()}${this.message.slice(1)}${/[.?]$/.test(this.message) ? "" : "."}`;
  }
}
