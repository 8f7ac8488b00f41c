/** A result with its working: plain data that can be stored, sent and rendered apart. */
export interface Term {
  /** A subject or list shows as its name or names. */
  readonly value: number | boolean | string | null;
  readonly label?: string;
  /** The id of the character whose number this is, so that a view can keep it secret. */
  readonly owner?: string;
  /** Without `op`, `parts` is the working behind a labeled value. With it, the operands. */
  readonly op?: string;
  readonly parts?: readonly Term[];
  /** For a pool: its notation, and each die in the order rolled. */
  readonly notation?: string;
  readonly dice?: readonly Die[];
}

export interface Die {
  readonly sides: number;
  readonly face: number;
  /** Dropped or rerolled, so it does not count. */
  readonly dropped?: boolean;
}
