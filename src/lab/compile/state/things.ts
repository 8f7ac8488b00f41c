import type { EntityType } from "../../../game/model/sheet/entity-type.ts";
import type { Field } from "../../../game/model/sheet/field.ts";
import type { Actor } from "../../../rules/state/actor.ts";
import { counterparts } from "../../../rules/state/counterparts.ts";
import { Instance } from "../../../rules/state/instance.ts";
import { loadHeld } from "../../../rules/state/load.ts";
import { Uncompilable } from "../unit.ts";

/** More than an encounter at the limits on combatants needs. */
const MOST_THINGS = 200_000;
/** Entries may mention one another in a circle, and each mention is a thing of its own. */
const DEEPEST_MENTION = 3;

/** Every thing that an encounter's fights can meet, as rows of a table for each entity type. Row 0 is nothing. */
export class Things {
  /** The combatants in the order listed, and then the sheets that they share. */
  readonly actors: readonly Actor[];
  private readonly byType = new Map<EntityType, Instance[]>();
  private readonly rows = new Map<Instance, number>();
  private readonly depths = new Map<Instance, number>();
  private readonly templates = new Set<Instance>();
  private readonly made = new Map<string, Instance>();

  constructor(combatants: readonly Actor[]) {
    const actors = new Set(combatants);
    for (const actor of actors) for (const other of actor.linked()) actors.add(other);
    this.actors = [...actors];
    for (const actor of actors) this.add(actor, 0);
  }

  get size(): number {
    return this.rows.size;
  }

  all(): Instance[] {
    return [...this.rows.keys()];
  }

  /** In the order of their rows, from 1. */
  of(type: EntityType): readonly Instance[] {
    return this.byType.get(type) ?? [];
  }

  rowOf(thing: Instance): number {
    return this.rows.get(thing) ?? 0;
  }

  /** Takes in a thing that a field of `from` has given, and says whether that was allowed. */
  meet(thing: Instance, from?: Instance): boolean {
    const depth = 1 + ((from && this.depths.get(from)) ?? 0);
    if (!this.rows.has(thing) && depth <= DEEPEST_MENTION) this.add(thing, depth);
    return this.rows.has(thing);
  }

  /** A thing as it would be if a step gave it to an actor. Each one that a fight gives is a copy of this. */
  template(owner: Actor, field: Field, name: string, isDetached = false): Instance {
    return this.make(`${this.rowOf(owner)} ${field.target} ${isDetached} ${name}`, () => {
      const thing = loadHeld(owner, field, "", { name });
      thing.detached ||= isDetached;
      for (const each of withParts(thing)) this.templates.add(each);
      return thing;
    });
  }

  isTemplate(thing: Instance): boolean {
    return this.templates.has(thing);
  }

  /** An actor's entry of the same name as another's, which an open group may have to make up. */
  counterpart(entry: Instance, to: Actor): Instance {
    const key = `${this.rowOf(to)} of ${entry.entityType.index} ${entry.id}`;
    return this.make(key, () => counterparts(entry, entry.owner, to) as Instance);
  }

  private make(key: string, make: () => Instance): Instance {
    const thing = this.made.get(key) ?? make();
    this.made.set(key, thing);
    this.add(thing, 0);
    return thing;
  }

  private add(thing: Instance, depth: number): void {
    if (this.rows.has(thing)) return;
    for (const each of withParts(thing)) {
      const rows = this.byType.get(each.entityType) ?? [];
      this.byType.set(each.entityType, rows);
      this.rows.set(each, rows.push(each));
      this.depths.set(each, depth);
    }
    if (this.size > MOST_THINGS) throw new Uncompilable();
  }
}

/** What a field of a thing holds, before any fight. */
export function heldIn({ stored }: Instance, { index }: Field): readonly Instance[] {
  const held = stored[index] as Instance | readonly Instance[] | undefined;
  return held instanceof Instance ? [held] : (held ?? []);
}

/** A thing, all that it holds, and all that those hold. */
function withParts(thing: Instance): Instance[] {
  const all = [thing];
  for (const each of all) for (const field of each.entityType.holders) all.push(...heldIn(each, field));
  return all;
}
