import type { Field } from "../../game/model/sheet/field.ts";
import type { Actor } from "./actor.ts";
import type { Instance } from "./instance.ts";

/** One track of a character, or of one of its entries. */
export interface Track {
  readonly instance: Instance;
  readonly field: Field;
}

/** The tracks that harm comes off, in order. */
export function healthTracks(actor: Actor): Track[] {
  return actor.game.roles.harm.flatMap(({ field, entry }) => {
    const instance = entry === undefined ? actor : actor.find(field.entityType, entry);
    return instance ? { instance, field } : [];
  });
}

export function isHealth(instance: Instance, field: Field): boolean {
  return instance.owner.game.roles.harm.some((it) => it.field === field && (it.entry ?? instance.id) === instance.id);
}

/** How much more a track can lose, or gain if it goes up. */
export function roomIn({ instance, field }: Track): number {
  const end = field.goesUp ? field.max : field.min;
  return end ? Math.abs(instance.number(end) - instance.number(field)) : Infinity;
}

/** The harm that an actor bears, over all its tracks. */
export function harmTaken(actor: Actor): number {
  return healthTracks(actor).reduce((sum, track) => sum + lossIn(track), 0);
}

/** How much worse a track stands than at its start. */
export function lossIn({ instance, field }: Track): number {
  const start = field.start ? instance.number(field.start) : 0;
  return Math.max(0, field.goesUp ? instance.number(field) - start : start - instance.number(field));
}
