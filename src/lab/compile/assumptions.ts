import type { EntityType } from "../../game/model/sheet/entity-type.ts";
import type { Field } from "../../game/model/sheet/field.ts";

/**
 * What the compiler takes to be so. It begins by assuming that little changes, notes each thing that proves it wrong,
 * and compiles again until nothing does. So no separate survey of the rules can fall out of step with the compiler.
 */
export class Assumptions {
  /** The fields that a fight may change, besides tracks. */
  readonly changed: Set<Field>;
  /** The lists whose things come and go. */
  readonly loose: Set<EntityType>;
  /** Whatever may hold a number that is not whole, or is too large for 32 bits. */
  readonly fractional: Set<unknown>;

  constructor(earlier?: Assumptions) {
    this.changed = new Set(earlier?.changed);
    this.loose = new Set(earlier?.loose);
    this.fractional = new Set(earlier?.fractional);
  }

  get size(): number {
    return this.changed.size + this.loose.size + this.fractional.size;
  }

  /** Whatever its things hold comes and goes with them. */
  loosen(list: EntityType): void {
    if (this.loose.has(list)) return;
    this.loose.add(list);
    for (const { of } of list.holders) if (of) this.loosen(of);
  }

  /** Whether a field has a cell of its own in each thing. */
  isStored(field: Field): boolean {
    const isHolder = field.holds && !field.mentions && this.loose.has(field.of as EntityType);
    return field.kind === "track" || isHolder || this.changed.has(field);
  }
}
