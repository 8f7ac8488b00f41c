import type { Place } from "../../board/place.ts";
import type { Combatant } from "../../combat/combatant.ts";
import type { Fight } from "../../combat/fight.ts";
import type { DataMap } from "../../game/document/data.ts";
import { inputData } from "../../rules/checks/input-data.ts";
import type { Actor } from "../../rules/state/actor.ts";
import { refuseAction } from "../../rules/steps/action.ts";
import type { ById } from "../../table/state/state.ts";
import { find } from "../../table/state/state.ts";
import type { Fighter } from "../engine/engine.ts";
import { InterpretedEngine } from "../engine/interpreted.ts";
import type { Attack } from "./attack.ts";
import { attacksOf, usable } from "./attack.ts";
import { Mover } from "./mover.ts";

/** What one member of a group would do with its turn. */
export interface Proposal {
  readonly member: string;
  readonly target: string | undefined;
  readonly to: Place | undefined;
  readonly action: string | undefined;
  readonly inputs: DataMap;
  /** The attacks that it has, and the index of the one that it would use. */
  readonly attacks: readonly string[];
  readonly attack: number;
  /** What it does besides moving, or why it does nothing. */
  readonly outcome: string;
}

/** What the GM has changed of a proposal. */
export interface Wish {
  /** Empty to do nothing. */
  readonly target?: string;
  readonly attack?: number;
  readonly stays?: boolean;
}

/** How far apart two are taken to be without a map, unless the weapon reaches less far. */
const USUAL_DISTANCE = 10;

/**
 * The turns of the group that is to act, as simple tactics would play them: the nearest enemy, and the first weapon
 * that can be used. It moves tokens and ends turns, so give it a fight that can be thrown away. It makes no attack.
 */
export function proposeTurns(fight: Fight, wishes: ById<Wish>, isSeen: (actor: Actor) => boolean): Proposal[] {
  const members = fight.actingGroup.filter(({ actor }) => isSeen(actor));
  return members.flatMap((me, index) => {
    while (fight.active && fight.active !== me && me.turn !== "done") fight.endTurn();
    const enemies = fight.combatants.filter(
      ({ side, standing, actor }) => side !== me.side && standing && isSeen(actor),
    );
    const wish = find(wishes, me.actor.id) ?? {};
    const away = (other: Combatant): number =>
      me.token.distanceTo(other.token) + (fight.isWalledOff(me.actor, other.actor) ? 1e9 : 0);
    // Without a map nobody is nearest, so the group spreads its attacks.
    const nearest = fight.placed ? enemies.toSorted((a, b) => away(a) - away(b))[0] : enemies[index % enemies.length];
    const enemy = wish.target === "" ? undefined : (enemies.find(({ actor }) => actor.id === wish.target) ?? nearest);
    return fight.active === me ? propose(fight, me, enemy, wish) : [];
  });
}

function approach(fight: Fight, me: Combatant, enemy: Combatant, reach: number): void {
  const engine = new InterpretedEngine(fight);
  new Mover(engine, engine.fighters[fight.combatants.indexOf(me)] as Fighter).approach(enemy.token, reach);
}

function propose(fight: Fight, me: Combatant, enemy: Combatant | undefined, wish: Wish): Proposal {
  const attacks = attacksOf(me.actor, fight);
  const canUse = (attack: Attack): boolean => usable(fight, attack) || attack.readying.some((it) => usable(fight, it));
  if (enemy) for (const attack of attacks) attack.aim(enemy.actor);
  const index = wish.attack ?? Math.max(0, enemy ? attacks.findIndex(canUse) : 0);
  const attack = attacks[index];
  const idle = {
    ...{ member: me.actor.id, target: enemy?.actor.id, to: undefined, action: undefined, inputs: {} },
    attacks: attacks.map(({ weapon, offer }) => weapon?.name ?? offer.action.label),
    attack: index,
  };
  if (!enemy || !attack) return { ...idle, outcome: "Does nothing" };

  const reach = attack.aim(enemy.actor);
  const { x, y } = me.token;
  if (fight.placed && me.token.isPlaced && enemy.token.isPlaced && !wish.stays) approach(fight, me, enemy, reach);
  const to = me.token.isPlaced && (me.token.x !== x || me.token.y !== y) ? { x: me.token.x, y: me.token.y } : undefined;
  const distance =
    fight.placed || attack.offer.action.distance === undefined ? undefined : Math.min(reach, USUAL_DISTANCE);
  const refusal = refuseAction(fight, { offer: attack.offer, inputs: attack.inputs, distance });
  const intent =
    refusal === undefined
      ? attack
      : attack.readying.find((it) => !usable(fight, attack) && refuseAction(fight, it) === undefined);
  if (!intent) return { ...idle, to, outcome: to ? "Closes in" : (refusal ?? "") };
  const { id, action } = intent.offer;
  const given = action.inputs.flatMap(({ key }, slot) => {
    const value = intent.inputs[slot];
    return value === undefined || value === null ? [] : [[key, inputData(value)]];
  });
  const inputs = { ...Object.fromEntries(given), ...(intent === attack && distance !== undefined && { distance }) };
  return { ...idle, to, action: id, inputs, outcome: action.label };
}
