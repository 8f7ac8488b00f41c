import { add } from "../formula/run/arithmetic.ts";
import type { Field } from "../game/model/sheet/field.ts";
import type { Actor } from "../rules/state/actor.ts";
import type { Instance } from "../rules/state/instance.ts";
import { loadActor, loadHeld } from "../rules/state/load.ts";
import { saveActor } from "../rules/state/save.ts";
import { about, type Finding } from "./finding.ts";
import { priceOf, quantityOf } from "./gear.ts";

/** How a new character's sheet stands with one of the tracks that gear is paid from. */
interface Purse {
  readonly track: Field;
  /** The track's level before anything is bought, and on the sheet. */
  readonly start: number;
  readonly level: number;
  readonly worth: number;
}

/** Where a new character has more, in gear and in what pays for gear, than the game starts it with. */
export function unpaidGear(actor: Actor): Finding[] {
  return pursesOf(actor).flatMap((purse) => excess(actor, purse));
}

/** `unpaidGear` for a character file, which may omit its remaining money. Skipped if the file states any award. */
export function unpaidGearInFile(actor: Actor): Finding[] {
  const isAwarded = actor.entityType.fields.some(({ award, index }) => award && actor.stored[index] !== undefined);
  if (isAwarded) return [];
  return pursesOf(actor).flatMap((purse) => {
    const { track, level } = purse;
    if (actor.stored[track.index] !== undefined) return excess(actor, purse);
    const bound = track.goesUp ? track.max : track.min;
    return excess(actor, { ...purse, level: bound ? actor.number(bound) : level }, false);
  });
}

function excess(actor: Actor, { track, start, level, worth }: Purse, isStated: boolean = true): Finding[] {
  const paid = track.goesUp ? add(level, -start) : add(start, -level);
  const over = add(worth, -paid);
  if (over <= 0) return [];
  const has = `${isStated ? `${level} on the sheet and ` : ""}gear worth ${worth}`;
  return [about(actor, `${track.label}: ${has}, which is ${over} more than a new character can have.`, track)];
}

function pursesOf(actor: Actor): Purse[] {
  if (actor.isCreature) return [];
  const holdings = actor.entityType.fields.filter(({ holds, fixed }) => holds && !fixed);
  const costs = holdings.flatMap(({ of }) => of?.costs ?? []);
  const tracks = actor.entityType.fields.filter((track) => costs.some(({ field }) => field === track));
  if (tracks.length === 0) return [];
  const unspent = loadActor(actor.game, actor.id, saveActor(actor));
  for (const track of tracks) unspent.set(track, undefined);
  return tracks.map((track) => ({
    track,
    start: unspent.base(track.index) as number,
    level: actor.base(track.index) as number,
    worth: holdings
      .flatMap((field) =>
        actor.things(field).map((instance) => (instance.innate ? 0 : worthOf(field, instance, track))),
      )
      .reduce(add, 0),
  }));
}

/** A listed thing is worth at least what the game asks for it, whatever price the sheet gives it. */
function worthOf(field: Field, instance: Instance, track: Field): number {
  const listed = instance.entry ? [loadHeld(instance.owner, field, instance.id, { name: instance.name })] : [];
  const prices = [instance, ...listed].map((each) => priceOf(each).find((price) => price.track === track)?.amount ?? 0);
  const quantity = quantityOf(instance);
  return Math.max(...prices, ...(instance.entry ? [] : [0])) * (quantity ? Math.max(0, instance.number(quantity)) : 1);
}
