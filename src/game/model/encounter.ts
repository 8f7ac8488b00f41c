import type { DataMap } from "../document/data.ts";
import type { DocCursor } from "../document/doc-cursor.ts";
import type { About } from "./about.ts";
import type { Vocabulary } from "./sheet/vocabulary.ts";

export const TACTICS = ["simple", "smart"] as const;

/** A character or creature that comes with a game. */
export interface ReadyMade extends About {
  readonly data: DataMap;
}

export interface Encounter extends About {
  /** Between the first side and the others, where no places are given. */
  readonly distance: number;
  readonly sides: readonly { readonly name: string; readonly members: readonly Member[] }[];
}

export interface Member {
  readonly data: DataMap;
  readonly count: number;
  /** Its place on a map, in the game's unit. */
  readonly at: { readonly x: number; readonly y: number } | undefined;
  /** Its token's width, where a table has set one. */
  readonly size?: number;
  readonly hidden: boolean;
  readonly tactics: (typeof TACTICS)[number];
  /** The share of its health below which `smart` flees. */
  readonly fleeBelow: number;
}

/** Where an encounter finds its combatants. */
export interface Cast {
  readonly vocabulary: Vocabulary;
  readonly characters: readonly ReadyMade[];
  readonly creatures: readonly ReadyMade[];
  /** Reads the character file that `path` names, noting its problems. A game's own encounters have no files. */
  readonly file?: (path: DocCursor) => DataMap | undefined;
}
