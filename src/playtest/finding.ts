import type { FilePosition } from "../game/document/doc.ts";
import type { Origin } from "../game/model/about.ts";
import type { Encounter } from "../game/model/encounter.ts";
import type { FindingKind } from "../game/model/intended.ts";
import { FINDING_KINDS } from "../game/model/intended.ts";

/** One thing that is wrong with a game. It is plain data, so that it can come from a thread. */
export interface Flaw {
  readonly kind: FindingKind;
  /** Names from the game. The first is the one by which it is marked as intended. */
  readonly subjects: readonly string[];
  /** One sentence, with its number. */
  readonly text: string;
  /** From 0 to 1: how bad it is, among those of its kind. */
  readonly size: number;
  readonly place: RulePlace;
  readonly chart?: BarChart | undefined;
  /** The shell command that shows it again. */
  readonly command: string;
  /** A fight that shows it, for the lab to open. */
  readonly fight?: Encounter | undefined;
}

export interface RulePlace {
  readonly at: FilePosition | undefined;
  /** The file and line, without the folders that lead to the game. */
  readonly where: string;
  readonly origin: Origin | undefined;
}

export interface BarChart {
  readonly title: string;
  readonly bars: readonly Bar[];
  /** A value that gets a line, such as an even chance. */
  readonly guide?: number | undefined;
}

export interface Bar {
  readonly label: string;
  readonly value: number;
  /** The value in words. */
  readonly text: string;
  readonly low?: number | undefined;
  readonly high?: number | undefined;
  /** It is what the chart is there to show. */
  readonly isMarked?: boolean | undefined;
}

/** What one part of the report found, and the sentences that say what it left out. */
export interface Examined {
  readonly flaws: readonly Flaw[];
  readonly skipped: readonly string[];
}

/** A large flaw of one kind comes before a small one of the two kinds above it. */
export function worstFirst(flaws: readonly Flaw[]): Flaw[] {
  const rank = ({ kind, size }: Flaw): number => FINDING_KINDS.indexOf(kind) - 3 * size;
  return flaws.toSorted((a, b) => rank(a) - rank(b));
}
