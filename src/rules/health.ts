import type { Field } from "../game/field.ts";
import type { Actor } from "./actor.ts";
import type { Thing } from "./thing.ts";

/** One track of a character, or of one of its entries. */
export interface Track {
  readonly thing: Thing;
  readonly field: Field;
}

/** The tracks that harm comes off, in order. */
export function healthTracks(actor: Actor): Track[] {
  return actor.game.roles.harm.flatMap(({ field, entry }) => {
    const thing = entry === undefined ? actor : actor.find(field.shape, entry);
    return thing ? { thing, field } : [];
  });
}

export function isHealth(thing: Thing, field: Field): boolean {
  return thing.owner.game.roles.harm.some((it) => it.field === field && (it.entry ?? thing.id) === thing.id);
}

/** How much more a track can lose, or gain if it goes up. */
export function roomIn({ thing, field }: Track): number {
  const end = field.goesUp ? field.max : field.min;
  return end ? Math.abs(thing.number(end) - thing.number(field)) : Infinity;
}

/** How much worse a track stands than at its start. */
export function lossIn({ thing, field }: Track): number {
  const start = field.start ? thing.number(field.start) : 0;
  return Math.max(0, field.goesUp ? thing.number(field) - start : start - thing.number(field));
}
