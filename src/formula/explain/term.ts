/** A result with its working: plain data that can be stored, sent and rendered apart. */
export interface Term {
  /** A subject or list shows as its name or names. */
  readonly value: number | boolean | string | null;
  readonly label?: string;
  /** Shown with its sign, as bonuses are: `+2`. */
  readonly signed?: boolean;
  /** The id of the character whose number this is, so that a view can keep it secret. */
  readonly owner?: string;
  /**
   * Without `op`, `parts` is the working behind a labeled value. With it, the operands.
   * It is an operator, a function, a fold, `lookup`, `group`, `dropped` (an item of a group), `setting` (a number in its modifiers), or `then` (dice that
   * decided something, followed by what they decided).
   */
  readonly op?: string;
  readonly parts?: readonly Term[];
  /** For a pool: its notation, and each die in the order rolled. */
  readonly notation?: string;
  readonly dice?: readonly Die[];
  /** Its dice are read one by one, so its `value` is only how many there are. */
  readonly pool?: { readonly color?: string };
}

/** The owner of a number made from those of several characters. It is nobody's id, so no player's view shows it. */
export const SEVERAL_OWNERS = "!";

export interface Die {
  readonly sides: number;
  /** A Fate die has three sides, and faces from -1 to 1. */
  readonly fate?: boolean;
  /** In a d66 or a d666, each digit of a face is one six-sided die. */
  readonly digits?: boolean;
  readonly face: number;
  /** What it stands for, where that is not its face. */
  readonly value?: number;
  /** The faces that compounded into it. */
  readonly extra?: readonly number[];
  readonly exploded?: boolean;
  /** In a counted pool: 1 for a success, -1 for a failure. */
  readonly score?: number;
  /** Dropped or rerolled, so it does not count. */
  readonly dropped?: boolean;
}

/** Every distinct term in a working. A named roll that is used twice is one term in two places. */
export function termsIn(term: Term): Set<Term> {
  const terms = new Set([term]);
  for (const { parts = [] } of terms) for (const part of parts) terms.add(part);
  return terms;
}
