import type { Field } from "../../game/model/sheet/field.ts";
import type { Modifier } from "../../game/model/sheet/modifier.ts";

/** What depends on what for one character, whose own things have modifiers that its game knows nothing of. */
export class OwnLinks {
  private readonly readers = new Map<Field, Set<Field>>();
  private readonly closures = new Map<Field, readonly Field[]>();

  add({ field, reads }: Modifier): void {
    for (const read of reads) {
      if (!field || this.readers.get(read)?.has(field)) continue;
      this.readers.set(read, (this.readers.get(read) ?? new Set<Field>()).add(field));
      this.closures.clear();
    }
  }

  /** Every field that is worked out from this one, however indirectly. */
  dependents(field: Field): readonly Field[] {
    const known = this.closures.get(field);
    if (known) return known;
    const found = new Set([field]);
    for (const each of found)
      for (const reader of [...each.readers, ...(this.readers.get(each) ?? [])]) found.add(reader);
    const closure = [...found].slice(1);
    this.closures.set(field, closure);
    return closure;
  }
}
