import { Meter } from "../../formula/run/meter.ts";
import type { DataMap } from "../../game/document/data.ts";
import { own } from "../../game/document/data.ts";
import type { Game } from "../../game/model/game.ts";
import type { Actor } from "../../rules/state/actor.ts";
import { loadActor } from "../../rules/state/load.ts";
import { LIMITS } from "../limits.ts";
import type { RuleChange } from "../rules/new-rules.ts";
import { isSame } from "./patch.ts";

/** An actor takes about 50 kB. One with many more slots than this is not kept. */
const MOST_SLOTS = 5000;

/** What one table has worked out and may need again. Nothing is lost by emptying it. */
export class TableCache {
  /** The change of rules that has been worked out ahead of its command. */
  ruleChange: RuleChange | undefined = undefined;
  /** By id, the least recently used first. */
  private readonly actors = new Map<string, { actor: Actor; data: DataMap; clock: number }>();

  /**
   * An actor that matches `data`. Loading is most of what a command costs, so the last one is used again,
   * unless a command that was refused, or never committed, has changed it since.
   */
  actor(game: Game, id: string, data: DataMap): Actor {
    const last = this.actors.get(id);
    const isIntact = last?.actor.game === game && last.actor.clock === last.clock && !last.actor.unknown;
    const actor = isIntact && isAlike(game, last.data, data) ? last.actor : loadActor(game, id, data);
    if (actor !== last?.actor) actor.join(undefined);
    actor.meter = new Meter();
    this.keep(actor, data);
    return actor;
  }

  /** Notes that an actor, as it is now, is what `data` says. */
  keep(actor: Actor, data: DataMap): void {
    const { actors } = this;
    actors.delete(actor.id);
    if (actor.everything.reduce((sum, { slots }) => sum + slots.length, 0) > MOST_SLOTS) return;
    actors.set(actor.id, { actor, data, clock: actor.clock });
    const [oldest] = actors.keys();
    if (actors.size > LIMITS.actors && oldest !== undefined) actors.delete(oldest);
  }
}

/** A patch does not keep the order of keys, and the order of what is held counts: the first is the default. */
function isAlike(game: Game, one: DataMap, other: DataMap): boolean {
  if (one === other) return true;
  const lists = game.vocabulary.character.fields.filter(({ holds, type }) => holds && type.kind === "list");
  const order = (data: DataMap): string => lists.map(({ key }) => Object.keys(own(data, key) ?? {})).join("/");
  return isSame(one, other) && order(one) === order(other);
}
