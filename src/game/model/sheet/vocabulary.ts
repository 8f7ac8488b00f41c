import type { Names } from "../../../formula/check/scope.ts";
import type { Flag, Node } from "../../../formula/check/tree.ts";
import { nameKey, sameName } from "../../../formula/suggest.ts";
import { FLAG, NUMBER, TEXT, type Type } from "../../../formula/value.ts";
import type { FilePosition } from "../../document/doc.ts";
import type { DocCursor } from "../../document/doc-cursor.ts";
import { type About, labelOf, plainAbout } from "../about.ts";
import type { GameFormula } from "../formula.ts";
import type { Option } from "../option.ts";
import type { CheckRule } from "../play/check.ts";
import type { GameEvent } from "../play/event.ts";
import type { RandomTable } from "../random.ts";
import type { GameTable } from "../table.ts";
import { type EntityKind, EntityType } from "./entity-type.ts";
import { type Field, fieldsRead } from "./field.ts";
import type { SheetKind } from "./sheet-kind.ts";

/** Everything that a game's formulas and steps can name. */
export class Vocabulary {
  readonly targets = { count: 0 };
  readonly entityTypes: EntityType[] = [];
  readonly character = this.addEntityType(plainAbout("character"), "character", "character");
  readonly effects = this.addEntityType(plainAbout("effects"), "list", "effect");
  readonly events: GameEvent[] = [];
  readonly checks: CheckRule[] = [];
  readonly sheets: SheetKind[] = [];
  readonly randomTables: RandomTable[] = [];
  /** Each formula in a file that may have dice, for `validate` to see whether it misleads. */
  readonly written: { readonly text: string; readonly at: FilePosition }[] = [];
  /** Each roll that picks a row of a table, for `validate` to see whether it can miss. */
  readonly tableRolls: {
    readonly roll: Node;
    readonly hasRow: (total: number) => boolean;
    readonly at: FilePosition;
  }[] = [];
  /** The effects that others last only `while`. */
  readonly anchors = new Set<string>();
  /** The checks to which some modifier adds dice, by `nameKey`. */
  readonly diceAddedTo = new Set<string>();
  /** Raised on each enemy of one who moves, unless the game has an event of its own by that name. */
  enemyMoves: GameEvent | undefined = undefined;
  /** The kind of sheet whose rules the loader is reading just now. */
  reading: SheetKind | undefined = undefined;
  /** One object for each flag and side, so that its chances add up. */
  readonly flags = new Map<string, Flag>();
  /** Unrolled dice by field and text, since a table reads the same items over and over. */
  readonly unrolled = new Map<string, GameFormula>();
  /** How many formulas have been checked, until loading is over. */
  formulas: number | undefined = 0;

  private knownLinks: Field[] | undefined = undefined;

  /** The fields that every game has. */
  readonly builtIn = {
    creature: builtIn(this.character, "creature", FLAG),
    fighting: builtIn(this.character, "fighting", FLAG),
    initiative: builtIn(this.character, "initiative", NUMBER),
    effects: builtIn(this.character, "effects", { kind: "list", shape: this.effects }),
    amount: builtIn(this.effects, "amount", NUMBER),
    /** An effect's clock: it ends at the start or end of a turn of `whose`, once `turns` more of them have begun. */
    turns: builtIn(this.effects, "turns", NUMBER),
    until: builtIn(this.effects, "until", { kind: "text", choices: ["start", "end"] }),
    whose: builtIn(this.effects, "whose", TEXT),
    /** An effect lasts only while the actor `kept_by` has the effect `kept_while`. */
    keptBy: builtIn(this.effects, "kept_by", TEXT),
    keptWhile: builtIn(this.effects, "kept_while", TEXT),
    /** Always no. It stands for `roles.out` on a sheet that has no health. */
    never: this.character.add("inner", plainAbout("never"), FLAG, []),
    /** Higher for an effect that started later. Stored data cannot be trusted to keep the order of its keys. */
    startOrder: builtIn(this.effects, "start_order", NUMBER),
  };

  constructor(
    readonly options: readonly Option[],
    readonly tables: ReadonlyMap<string, GameTable>,
    /** Dice and procedures stay unchecked here, because each use checks them again in its own scope. */
    readonly dice: DocCursor,
    readonly procedures: DocCursor,
    readonly diceNames: Names,
  ) {
    const { effects, fighting, initiative, turns } = this.builtIn;
    effects.of = this.effects;
    for (const counter of [fighting, initiative, turns]) counter.passing = true;
  }

  get groups(): EntityType[] {
    return this.entityTypes.filter(({ kind }) => kind === "group");
  }

  /** The fields by which a character links to other sheets. */
  get links(): Field[] {
    this.knownLinks ??= this.character.fields.filter(({ link }) => link !== undefined);
    return this.knownLinks;
  }

  sheet(name: string): SheetKind | undefined {
    return this.sheets.find(({ key }) => sameName(key, name));
  }

  addEntityType(about: About, kind: EntityKind, one: string): EntityType {
    const entityType = new EntityType(about, kind, one, this.entityTypes.length, this.targets);
    this.entityTypes.push(entityType);
    return entityType;
  }

  /** A group or list, by its name or the word for one of them. */
  entityType(name: string): EntityType | undefined {
    const key = nameKey(name);
    return this.entityTypes.find(
      (entityType) => entityType !== this.character && [entityType.key, entityType.one].map(nameKey).includes(key),
    );
  }

  linkReads(node: Node, reader: Field): void {
    for (const field of fieldsRead(node)) this.link(field, reader);
  }

  /** Notes that `reader` is worked out from `field`. After loading the game stays as it is, and characters keep their own links. */
  link(field: Field, reader: Field): void {
    if (this.formulas !== undefined) field.readers.add(reader);
  }
}

export function builtIn(entityType: EntityType, key: string, type: Type): Field {
  return entityType.add("field", plainAbout(key, labelOf(key)), type, [key]);
}
