import { Meter } from "../../formula/run/meter.ts";
import { type DataMap, own } from "../../game/document/data.ts";
import type { Game } from "../../game/model/game.ts";
import type { Actor } from "../../rules/state/actor.ts";
import { loadActor } from "../../rules/state/load.ts";
import { isSame } from "./patch.ts";

/** At about 50 kB each. One with many more slots than usual is not kept at all. */
const MOST_KEPT = 2000;
const MOST_SLOTS = 5000;

/** By id, the least recently used first. */
const kept = new Map<string, { actor: Actor; data: DataMap; clock: number }>();

/**
 * An actor that matches `data`. Loading is most of what a command costs, so the last one is used again,
 * unless a command that was refused, or never committed, has changed it since.
 */
export function cachedActor(game: Game, id: string, data: DataMap, meter: Meter = new Meter()): Actor {
  const last = kept.get(id);
  const isIntact = last?.actor.game === game && last.actor.clock === last.clock && !last.actor.unknown;
  const actor = isIntact && isAlike(game, last.data, data) ? last.actor : loadActor(game, id, data, meter);
  actor.meter = meter;
  cacheActor(actor, data);
  return actor;
}

/** A patch does not keep the order of keys, and the order of what is held counts: the first is the default. */
function isAlike(game: Game, one: DataMap, other: DataMap): boolean {
  if (one === other) return true;
  const lists = game.vocabulary.character.fields.filter(({ holds, type }) => holds && type.kind === "list");
  const order = (data: DataMap): string => lists.map(({ key }) => Object.keys(own(data, key) ?? {})).join("/");
  return isSame(one, other) && order(one) === order(other);
}

/** Notes that an actor, as it is now, is what `data` says. */
export function cacheActor(actor: Actor, data: DataMap): void {
  kept.delete(actor.id);
  if (actor.everything.reduce((sum, { slots }) => sum + slots.length, 0) > MOST_SLOTS) return;
  kept.set(actor.id, { actor, data, clock: actor.clock });
  const [oldest] = kept.keys();
  if (kept.size > MOST_KEPT && oldest !== undefined) kept.delete(oldest);
}
