import { nameKey } from "../../../formula/suggest.ts";
import type { Native } from "../../../formula/value.ts";
import { type Members, TEXT, type Type } from "../../../formula/value.ts";
import type { DataMap } from "../../document/data.ts";
import { type About, plainAbout } from "../about.ts";
import type { Action } from "../play/action.ts";
import type { Cost } from "../play/cost.ts";
import type { Reaction } from "../play/event.ts";
import type { Deck } from "../random.ts";
import { Field, type FieldKind } from "./field.ts";
import type { Modifier } from "./modifier.ts";

/** What something does for the character who has it. */
export interface Traits {
  readonly modifiers: Modifier[];
  readonly reactions: Reaction[];
  readonly actions: Action[];
}

export function noTraits(): Traits {
  return { modifiers: [], reactions: [], actions: [] };
}

/** One of a group or list, as the game gives it. */
export interface Entry extends About {
  readonly aliases: readonly string[];
  data: DataMap;
  readonly traits: Traits;
}

/** Every character has each entry of a `group`, and holds whichever entries of a `list` it likes. */
export type EntityKind = "character" | "group" | "list";

/** The slots that all things of one kind have. The loader completes it; after that it is only read. */
export class EntityType implements Members {
  readonly fields: Field[] = [];
  /** The fields that hold state. */
  readonly storable: Field[] = [];
  readonly entries: Entry[] = [];
  /** Shared by all of its entries. The character's are those of the whole game. */
  readonly traits: Traits = noTraits();
  readonly type: Type = { kind: "subject", shape: this };
  readonly name: Field;
  main: Field | undefined = undefined;
  /** Whether one of them counts just now: an item is equipped, an ability is unlocked. */
  active: Field | undefined = undefined;
  /** Whether its `when` holds, where it has one. Formulas that go through its entries skip the others. */
  counted: Field | undefined = undefined;
  /** How many pieces one of them is, in a list that is carried. */
  quantity: Field | undefined = undefined;
  /** A character may have entries that the group does not list. */
  open = false;
  /** Its things have a quantity, and can be put away, dropped and handed over. */
  carried = false;
  deck: Deck | undefined = undefined;
  distance: Native | undefined = undefined;
  /** Slots that formulas can name where the game has not used the name itself, by `nameKey`. */
  readonly suppliedSlots = new Map<string, Field>();
  /** What one of them costs in the builder. */
  costs: readonly Cost[] = [];
  private knownHolders: readonly Field[] | undefined = undefined;
  private knownPassing: readonly Field[] | undefined = undefined;
  private readonly members = new Map<string, Field>();
  private readonly entriesByName = new Map<string, Entry>();

  constructor(
    readonly about: About,
    readonly kind: EntityKind,
    readonly one: string,
    readonly index: number,
    private readonly targets: { count: number },
  ) {
    this.name = this.add("field", plainAbout("name"), TEXT, ["name"]);
  }

  get key(): string {
    return this.about.key;
  }

  get sameByName(): boolean {
    return this.kind !== "character";
  }

  /** The "passing" fields, which change routinely in a fight: tracks and the engine's counters. */
  get passing(): readonly Field[] {
    this.knownPassing ??= this.storable.filter(({ passing }) => passing);
    return this.knownPassing;
  }

  /** The fields whose values are things of their own: what is held, and the character's groups. */
  get holders(): readonly Field[] {
    this.knownHolders ??= this.fields.filter(
      ({ holds, mentions, kind, of, type }) => (holds && !mentions) || (kind === "inner" && of && type.kind === "list"),
    );
    return this.knownHolders;
  }

  /** Formulas know it by each of `names` that is still free. */
  add(kind: FieldKind, about: About, type: Type | undefined, names: readonly string[]): Field {
    const field = new Field(this, this.fields.length, this.targets.count++, kind, about, type);
    this.fields.push(field);
    if (kind !== "inner") this.storable.push(field);
    for (const name of names) if (!this.member(name)) this.members.set(nameKey(name), field);
    return field;
  }

  addEntry(entry: Entry): void {
    this.entries.push(entry);
    for (const name of [entry.key, ...entry.aliases]) this.entriesByName.set(nameKey(name), entry);
  }

  member(name: string): Field | undefined {
    return this.members.get(nameKey(name));
  }

  supplied(name: string): Field | undefined {
    return this.suppliedSlots.get(nameKey(name));
  }

  memberNames(): readonly string[] {
    return [...new Set(this.members.values())].map(({ key }) => key);
  }

  entry(name: string): Entry | undefined {
    return this.entriesByName.get(nameKey(name));
  }

  entryName(name: string): string | undefined {
    return this.entry(name)?.key;
  }

  entryNames(): readonly string[] {
    return this.entries.map(({ key }) => key);
  }
}
