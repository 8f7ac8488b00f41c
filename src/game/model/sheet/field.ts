import type { Node } from "../../../formula/check/tree.ts";
import { walk } from "../../../formula/check/walk.ts";
import { NUMBER, type Slot, type Type, type Value } from "../../../formula/value.ts";
import type { Data } from "../../document/data.ts";
import type { About, Origin } from "../about.ts";
import type { GameFormula, Words } from "../formula.ts";
import type { OptionChoice } from "../option.ts";
import type { GameTable } from "../table.ts";
import type { EntityType } from "./entity-type.ts";
import type { Outside, SheetKind } from "./sheet-kind.ts";

/** A `field` is chosen, a `value` is worked out, a `track` changes in play, and the engine keeps `inner` for itself. */
export type FieldKind = "field" | "value" | "track" | "inner";

export const LOOKS = ["boxes", "pips", "clock", "die"] as const;

const SOONEST = ["turn", "fight_end"];

/** One slot of an entity type, with the rules that fill it. The loader completes it; after that it is only read. */
export class Field implements Slot, About {
  readonly key: string;
  readonly label: string;
  readonly text: string;
  readonly origin: Origin | undefined;
  readonly hidden: boolean;

  /** What it is when nothing is stored. */
  formula: GameFormula | undefined = undefined;
  /** The same, for what is written as data: dice, and things that are held. */
  initial: Data | undefined = undefined;
  /** The group or list that its value comes from. */
  of: EntityType | undefined = undefined;
  /** It names entries of a list without giving them to the character. */
  mentions = false;
  choices: readonly OptionChoice[] = [];
  min: Field | undefined = undefined;
  max: Field | undefined = undefined;
  /** Whether it applies just now. A choice is unlocked, and has to be made, while this holds. */
  when: Field | undefined = undefined;
  /** The only entries that have it. */
  only: readonly string[] | undefined = undefined;
  /** Set by the game's entry, not by the character. */
  fixed = false;
  outside: Outside | undefined = undefined;
  /** It is worked out from the fight, which tells nobody when it changes, and so it is never cached. */
  isVolatile = false;
  /** The kind of sheet that declares it, unless it is a character's. */
  sheet: SheetKind | undefined = undefined;
  /** How a sheet draws it, in place of a number. */
  show: (typeof LOOKS)[number] | undefined = undefined;
  /** What it holds is seen only by its own player and the GM. */
  isPrivate = false;
  /** Raised by the GM. */
  award = false;
  /** Whether a table refuses fractions, where the game says. */
  whole: boolean | undefined = undefined;
  unit = "";
  signed = false;

  /** Whether it changes routinely in a fight. True of tracks, and of the engine's fight counters. */
  passing: boolean;
  /** Where a track stands when it is reset. */
  start: Field | undefined = undefined;
  goesUp = false;
  /** The keys of the events that reset a track. */
  resetBy: readonly string[] = [];
  /** A track that keeps what it has lost when its maximum moves. */
  followsMax = false;
  /** Names the state that each level of a track stands for. */
  bands: GameTable | undefined = undefined;
  /** The refusal when a track cannot pay a cost. */
  spent: Words | undefined = undefined;

  /** Works out the type of a value, the first time that it is needed. */
  infer: (() => Type) | undefined = undefined;
  readonly readers = new Set<Field>();
  private closure: readonly Field[] | undefined = undefined;

  constructor(
    readonly entityType: EntityType,
    readonly index: number,
    /** Its number among all that modifiers can change. */
    readonly target: number,
    readonly kind: FieldKind,
    about: About,
    private known: Type | undefined,
  ) {
    ({ key: this.key, label: this.label, text: this.text, origin: this.origin, hidden: this.hidden } = about);
    this.passing = kind === "track";
  }

  get type(): Type {
    this.known ??= this.infer?.();
    return this.known ?? NUMBER;
  }

  get blank(): Value {
    const { kind } = this.type;
    return kind === "number" ? 0 : kind === "flag" ? false : kind === "text" ? "" : kind === "list" ? [] : null;
  }

  /** Every field that is worked out from this one, however indirectly. */
  get dependents(): readonly Field[] {
    return this.closure ?? this.findDependents();
  }

  /** The event that says how long a track's level lasts: of those that reset it, the one that comes soonest. */
  get resets(): string | undefined {
    return SOONEST.find((event) => this.resetBy.includes(event)) ?? this.resetBy[0];
  }

  /** The field of the same thing that is its `max`, where that is all that the formula says. */
  get limit(): Field | undefined {
    return this.entityType.member(this.max?.formula?.text ?? "");
  }

  /** The kind of sheet that it links to, if it is a link. */
  get link(): string | undefined {
    return this.outside?.kind === "link" ? this.outside.to : undefined;
  }

  /** Whether its value is things from a list, such as gear, which are stored inside it. */
  get holds(): boolean {
    return this.kind === "field" && this.of?.kind === "list";
  }

  private findDependents(): readonly Field[] {
    const found = new Set(this.readers);
    for (const field of found) for (const reader of field.readers) found.add(reader);
    found.delete(this);
    this.closure = [...found];
    return this.closure;
  }
}

/** The fields that a formula reads directly. */
export function fieldsRead(node: Node): Field[] {
  return walk(node).flatMap((part) => (part.kind === "field" && part.slot instanceof Field ? part.slot : []));
}
