/** A formula that cannot be read or worked out. `at` is an offset into its text. */
export class FormulaError extends Error {
  constructor(
    message: string,
    readonly at: number = 0,
  ) {
    super(message);
  }
}
