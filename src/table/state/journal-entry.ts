import type { Term } from "../../formula/explain/term.ts";
import type { Note, Word } from "../../rules/notes/note.ts";
import type { Audience } from "../protocol/command.ts";
import type { Change } from "./patch.ts";
import type { ById } from "./state.ts";

/** One step of the journal, as it is stored. It never leaves the server: a seat gets its `LogLine`. */
export interface JournalEntry extends Deed {
  /** Its position in the journal, from 1. */
  readonly seq: number;
  readonly changes: readonly Change[];
  /** Everyone that the notes name, as they were then, so that old entries are filtered as they were at first. */
  readonly cast: ById<NamedActor>;
  /** The seats that a whisper or a private roll is for, besides the GM. Without it, all. */
  readonly readers?: readonly string[];
  /** What players read in place of the notes, where those are plain text that cannot be filtered. */
  readonly cover?: readonly LogNote[];
  /** The changes made when an undo or redo passed the turn on. They are added to the latest undo record. */
  readonly sequel?: readonly Change[];
  /** Where it belongs in the night's recap. */
  readonly topic?: "loot" | "award" | "shown";
  /** Every face drawn, in order. */
  readonly faces?: readonly number[];
}

export interface NamedActor {
  readonly name: string;
  readonly hidden: boolean;
  readonly open: boolean;
}

/** What one seat may read of an entry. A number that it may not know is a term whose value is `null`. */
export interface LogLine extends Deed {
  /** The name for each actor id in the notes. One that is hidden has the id `SOMETHING`. */
  readonly names: ById<string>;
}

export const SOMETHING = "?";

/** The `owner` of a number that the GM keeps hidden. */
export const GM_OWNED = "!";

interface Deed {
  /** Random, so that it does not tell how many entries a seat has not seen. */
  readonly id: string;
  /** Milliseconds since 1970. */
  readonly at: number;
  readonly seat: string;
  /** The seat's name at the time. */
  readonly by: string;
  readonly notes: readonly LogNote[];
  readonly audience?: Exclude<Audience, "public">;
  /** Some of its dice were real ones, typed in. */
  readonly typed?: true;
  /** The id of the line that this one takes back, or restores. */
  readonly undoes?: string;
  readonly redoes?: string;
}

/** The rules' notes, and the table's own. */
export type LogNote =
  | Note
  /** `to` names those whispered to. */
  | { readonly kind: "chat"; readonly text: string; readonly to?: readonly string[] }
  | {
      readonly kind: "dice";
      readonly formula: string;
      readonly reading?: string;
      readonly warnings?: readonly string[];
      readonly working: Term;
      readonly actor?: string;
    }
  | {
      readonly kind: "call";
      readonly actors: readonly string[];
      readonly label: string;
      readonly success: string;
      readonly failure: string;
    }
  /** The outcome that the GM announced for a called roll: its text for success or for failure. */
  | { readonly kind: "stake"; readonly success: boolean; readonly text: string }
  /** The rules refused for this reason, and the GM did it anyway. */
  | { readonly kind: "anyway"; readonly reason: string }
  /** Anything else, as a sentence. `secret` keeps it for the GM. */
  | {
      readonly kind: "event";
      readonly words: readonly Word[];
      readonly secret?: true;
      /** All that the sentence sums up, a line each, for the GM alone. */
      readonly details?: readonly string[];
    };
