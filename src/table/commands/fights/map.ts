import type { Place } from "../../../board/place.ts";
import { setMap } from "../../scenes/set-map.ts";
import { followTheParty, travel } from "../../scenes/travel.ts";
import { isFighting } from "../../state/scenes.ts";
import { find, nameOf } from "../../state/state.ts";
import type { HandlerResult, Handlers, Transaction } from "../../transaction.ts";

export const NO_ENCOUNTER = "That encounter has been removed.";
export const NO_MAP = "There is no map.";

export const MAP: Handlers<"map.set" | "map.place" | "map.bring" | "encounter.save" | "encounter.remove"> = {
  "map.set"(transaction, { map }) {
    setMap(transaction, map);
    transaction.sayToGm(map ? "The map is changed" : "The map is put away");
    return undefined;
  },

  "map.place"(transaction, { actor, to }) {
    const record = transaction.record(actor);
    if (record.scene !== transaction.scene) return `${nameOf(record)} has left that scene.`;
    transaction.sayToGm({ actor }, to ? " is placed" : " is taken off the map");
    return place(transaction, actor, to);
  },

  "map.bring"(transaction, { tokens }) {
    if (tokens.length === 0) return "Choose who goes on the map.";
    for (const { actor, to } of tokens) {
      const refusal = place(transaction, actor, to);
      if (refusal !== undefined) return refusal;
    }
    const isCombatantSeen = ({ actor }: { actor: string }): boolean =>
      isFighting(transaction.fight, actor) && !transaction.record(actor).hidden;
    if (tokens.some(isCombatantSeen)) putFightOnMap(transaction);
    transaction.sayToGm("Put on the map: ", ...tokens.flatMap(({ actor }) => [", ", { actor }]).slice(1));
    return undefined;
  },

  "encounter.save"(transaction, { encounter, name, text = "", groups, map }) {
    if (encounter === undefined) transaction.create("encounters", { name, text, groups, map });
    else if (find(transaction.state.encounters, encounter))
      transaction.set(["encounters", encounter], { name, text, groups, map });
    else return NO_ENCOUNTER;
    transaction.sayToGm(`The encounter “${name}” is prepared`);
    return undefined;
  },

  "encounter.remove"(transaction, { encounter }) {
    const found = find(transaction.state.encounters, encounter);
    if (!found) return NO_ENCOUNTER;
    transaction.set(["encounters", encounter]);
    transaction.sayToGm(`The encounter “${found.name}” is removed`);
    return undefined;
  },
};

function place(transaction: Transaction, actor: string, to: Place | null): HandlerResult {
  const { map, fight } = transaction;
  if (!map) return NO_MAP;
  const refusal = travel(transaction, actor);
  if (refusal !== undefined) return refusal;
  followTheParty(transaction);
  const isCombatant = isFighting(fight, actor);
  if (isCombatant && fight?.placed && to === null) return "A combatant stays on the map until it leaves the fight.";
  const { place: was, hidden } = transaction.record(actor);
  transaction.set(["actors", actor, "place"], to);
  if (isCombatant && !was && !hidden) putFightOnMap(transaction);
  return undefined;
}

/** A fight that began without a map is on it once all who can be seen are. */
function putFightOnMap(transaction: Transaction): void {
  const { fight, scene } = transaction;
  const records = (fight?.order ?? []).filter((id) => isFighting(fight, id)).map((id) => transaction.record(id));
  if (records.every(({ hidden, place }) => hidden || place)) transaction.set(["fights", scene, "placed"], true);
}
