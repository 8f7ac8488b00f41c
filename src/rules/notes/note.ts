import type { Term } from "../../formula/explain/term.ts";

/** What happened, as plain data. `actor` is always an id, never a name, so that a view can hide who it was. */
export type Note =
  | CheckNote
  | { readonly kind: "roll"; readonly actor: string; readonly label: string; readonly working: Term }
  /** `inputs` names the things used, such as the weapon. `notes` is all that came of it. */
  | {
      readonly kind: "action";
      readonly actor: string;
      readonly label: string;
      readonly target?: string;
      readonly inputs: readonly string[];
      readonly notes: readonly Note[];
    }
  /** One line that opens into its parts, such as the rounds of a burst. */
  | { readonly kind: "group"; readonly words: readonly Word[]; readonly notes: readonly Note[] }
  | {
      readonly kind: "change";
      readonly actor: string;
      readonly label: string;
      readonly from: Term["value"];
      readonly to: Term["value"];
      /** The field is private. */
      readonly secret?: true;
    }
  | { readonly kind: "effect"; readonly actor: string; readonly name: string; readonly started: boolean }
  /** `tell` is for the GM alone. */
  | { readonly kind: "say" | "tell"; readonly actor: string; readonly words: readonly Word[] }
  /** `length` is how far, in words, with the game's unit. */
  | { readonly kind: "move"; readonly actor: string; readonly length: string }
  | { readonly kind: "turn" | "wait" | "out" | "join" | "leave" | "flee"; readonly actor: string }
  /** `unseen` is what other players read in place of the names, when they are private. */
  | {
      readonly kind: "held";
      readonly actor: string;
      readonly verb: "gains" | "loses" | "draws";
      readonly names: readonly string[];
      readonly unseen?: string;
    }
  /** A roll on a random table. `met` is for the GM. */
  | {
      readonly kind: "drawn";
      readonly actor?: string;
      readonly label: string;
      readonly words: readonly Word[];
      readonly rolls: readonly NamedRoll[];
      readonly met?: readonly { readonly creature: string; readonly count: number }[];
      readonly secret?: true;
    }
  | { readonly kind: "chose"; readonly actor: string; readonly words: readonly Word[] }
  | { readonly kind: "round"; readonly round: number }
  | { readonly kind: "end"; readonly winner: string | null };

/** A piece of a sentence: text, a character's name, or a value with its working. */
export type Word = string | { readonly actor: string } | { readonly term: Term };

export interface CheckNote extends RolledSide {
  readonly kind: "check";
  readonly check: string;
  /** The number to beat, where the check has one. */
  readonly goal?: Term;
  readonly success: boolean;
  /** The graded outcome, where the check has them. */
  readonly outcome?: string;
  readonly opponent?: RolledSide;
}

export interface NamedRoll {
  readonly label: string;
  readonly working: Term;
}

export interface RolledSide {
  readonly actor: string;
  /** The entries that were rolled, or else the label of the check. */
  readonly label: string;
  /** Its value is the total. */
  readonly working: Term;
  /** The named rolls whose dice are no part of the total, where there are any. */
  readonly rolls?: readonly NamedRoll[];
  /** The choices taken after the dice, in order, each with the rolls that it replaced. */
  readonly choices?: readonly { readonly label: string; readonly before: readonly NamedRoll[] }[];
  readonly flags: readonly { readonly name: string; readonly label: string }[];
}
