import type { Doc } from "../document/doc.ts";
import type { Problem } from "../document/problem.ts";
import type { About } from "./about.ts";
import type { Building } from "./building.ts";
import type { AuthorsChapter } from "./chapter.ts";
import type { Encounter, ReadyMade } from "./encounter.ts";
import type { Intended } from "./intended.ts";
import type { Option } from "./option.ts";
import type { Check } from "./play/check.ts";
import type { Initiative, Roles } from "./roles.ts";
import type { Field } from "./sheet/field.ts";
import type { Vocabulary } from "./sheet/vocabulary.ts";

/** A checked game, with one setting of its options folded in. */
export interface Game extends Building {
  readonly doc: Doc;
  /** What its files allow but probably do not mean. */
  readonly warnings: readonly Problem[];
  readonly id: string;
  readonly name: string;
  readonly text: string;
  readonly credit: string;
  /** The address at which it is published, if any. */
  readonly site: string;
  readonly chapters: readonly AuthorsChapter[];
  /** In its rulebook, a rule's text stands in for the sentences that are made from its formulas. */
  readonly hasBriefRulebook: boolean;
  /** A color, as `#rrggbb`. */
  readonly accent: string;
  /** The word for one unit of distance. */
  readonly unit: string;
  /** Rules that are words alone. */
  readonly principles: readonly About[];
  readonly options: readonly Option[];
  readonly vocabulary: Vocabulary;
  readonly checks: readonly Check[];
  /** What stands at the top of a sheet, in order. */
  readonly top: readonly Field[];
  readonly roles: Roles;
  readonly initiative: Initiative;
  readonly characters: readonly ReadyMade[];
  readonly creatures: readonly ReadyMade[];
  readonly encounters: readonly Encounter[];
  /** The findings of the playtest report that are meant. */
  readonly intended: readonly Intended[];
}
