import type { Node, NodeOf } from "../../../formula/check/tree.ts";
import { walk } from "../../../formula/check/walk.ts";
import { EntityType } from "../../../game/model/sheet/entity-type.ts";
import { Field } from "../../../game/model/sheet/field.ts";
import type { Unit } from "../unit.ts";
import { modifiersOf } from "./rosters.ts";

/** All that can change what a field reads as. */
interface Causes {
  /** The stored fields that it is worked out from, however indirectly, and itself if it is one. */
  readonly stored: ReadonlySet<Field>;
  /** Whether it differs from the value that the sheet has before the fight. */
  readonly isLive: boolean;
  /** It reads the fight or another sheet, whose changes clear no cache of its own. */
  readonly isVolatile: boolean;
}

/** Which fields are worked out from which, with the modifiers that this encounter's things really have. */
export class Dependencies {
  constructor(private readonly unit: Unit) {}

  of(field: Field): Causes {
    return this.unit.once("causes", field, () => this.causesOf([field]));
  }

  /** Whether a field's bounds, or what it is when nothing is stored, can change. */
  hasLiveDefault(field: Field): boolean {
    const isLive = (): boolean => this.isTiedToRecord(field) || this.causesOf(defaultReads(field)).isLive;
    return this.unit.once("live default", field, isLive);
  }

  private causesOf(fields: readonly Field[]): Causes {
    const { unit } = this;
    const reached = new Set(fields);
    for (const field of reached) for (const read of this.readsOf(field)) reached.add(read);
    const all = [...reached];
    const stored = new Set(all.filter((field) => unit.assumed.isStored(field)));
    const readsFight = all.some((field) => (field.outside && field.link === undefined) || this.measures(field));
    const shifts = all.some((field) => modifiersOf(unit, field.target).isChanging || this.isTiedToRecord(field));
    const isLive = stored.size > 0 || readsFight || shifts;
    return { stored, isLive, isVolatile: readsFight || all.some(({ link }) => link !== undefined) };
  }

  private readsOf(field: Field): readonly Field[] {
    return this.unit.once("reads", field, () => [
      ...defaultReads(field),
      ...modifiersOf(this.unit, field.target).cases.flatMap(({ rule: { when, amount }, type }) => [
        ...[when, amount].flatMap((formula) => (formula ? readsIn(formula.node) : [])),
        ...[type.active, type.quantity, type.name, field.entityType.name].flatMap((each) => each ?? []),
      ]),
    ]);
  }

  private measures({ formula }: Field): boolean {
    const { distance } = this.unit.game.vocabulary.character;
    return this.unit.once("measures", formula, () =>
      (formula ? walk(formula.node) : []).some((node) => node.kind === "native" && node.native === distance),
    );
  }

  /** Whether a value may refer to the very record that has it, so that one column cannot serve all copies of a thing. */
  private isTiedToRecord({ entityType, type, mentions, formula }: Field): boolean {
    const { loose } = this.unit.assumed;
    if (!loose.has(entityType) || mentions) return false;
    return type.kind === "dice" || (formula !== undefined && "shape" in type && loose.has(type.shape as EntityType));
  }
}

function defaultReads({ formula, min, max, start }: Field): Field[] {
  return [...(formula ? readsIn(formula.node) : []), ...[min, max, start].flatMap((each) => each ?? [])];
}

function readsIn(node: Node): Field[] {
  return walk(node).flatMap((part) => (part.kind === "field" && fieldOf(part)) || []);
}

/** The field that a node reads. There is none for a die of a pool. */
export function fieldOf({ slot, of: { type } }: NodeOf<"field">): Field | undefined {
  if (slot instanceof Field) return slot;
  return type.kind === "subject" && type.shape instanceof EntityType ? type.shape.fields[slot.index] : undefined;
}
