import type { GameMap, Place } from "../command.ts";
import type { Draft, Handlers, Outcome } from "../draft.ts";
import { find } from "../state.ts";

export const NO_ENCOUNTER = "That encounter has been removed.";
const NO_MAP = "There is no map.";

export const MAP: Handlers<"map.set" | "map.place" | "map.bring" | "encounter.save" | "encounter.remove"> = {
  "map.set"(draft, { map }) {
    setMap(draft, map, map === null);
    draft.sayToGm(map ? "The map is changed" : "The map is put away");
    return undefined;
  },

  "map.place"(draft, { actor, to }) {
    draft.sayToGm({ actor }, to ? " is placed" : " is taken off the map");
    return place(draft, actor, to);
  },

  "map.bring"(draft, { tokens }) {
    if (tokens.length === 0) return "Choose who goes on the map.";
    for (const { actor, to } of tokens) {
      const refusal = place(draft, actor, to);
      if (refusal !== undefined) return refusal;
    }
    draft.sayToGm("Put on the map: ", ...tokens.flatMap(({ actor }) => [", ", { actor }]).slice(1));
    return undefined;
  },

  "encounter.save"(draft, { encounter, name, text = "", groups, map }) {
    if (encounter === undefined) draft.create("encounters", { name, text, groups, map });
    else if (find(draft.state.encounters, encounter)) draft.set(["encounters", encounter], { name, text, groups, map });
    else return NO_ENCOUNTER;
    draft.sayToGm(`The encounter “${name}” is prepared`);
    return undefined;
  },

  "encounter.remove"(draft, { encounter }) {
    const found = find(draft.state.encounters, encounter);
    if (!found) return NO_ENCOUNTER;
    draft.set(["encounters", encounter]);
    draft.sayToGm(`The encounter “${found.name}” is removed`);
    return undefined;
  },
};

function place(draft: Draft, actor: string, to: Place | null): Outcome {
  const { map, fight } = draft.state;
  if (!map) return NO_MAP;
  const isFighting = fight && find(fight.combatants, actor)?.gone === false;
  if (isFighting && fight.placed && to === null) return "A combatant stays on the map until it leaves the fight.";
  const { place: was, hidden: isHidden } = draft.record(actor);
  draft.set(["actors", actor, "place"], to);
  if (isFighting && to) draft.assign(["fight", "combatants", actor], to);
  // A fight that began without a map is on it once everyone is.
  const combatants = Object.entries(draft.state.fight?.combatants ?? {}).filter(([, { gone }]) => !gone);
  const isPlaced = ([id, { x, y }]: [string, Place]): boolean => {
    const { place, hidden } = draft.record(id);
    return hidden || (place?.x === x && place.y === y);
  };
  if (isFighting && !was && !isHidden && combatants.every(isPlaced)) draft.set(["fight", "placed"], true);
  return undefined;
}

/** `isElsewhere` takes every token off, since places on the old map mean nothing on this one. */
export function setMap(draft: Draft, map: GameMap | null, isElsewhere: boolean): void {
  draft.set(["map"], map);
  if (!isElsewhere) return;
  for (const id of Object.keys(draft.state.actors)) draft.set(["actors", id, "place"], null);
  if (draft.state.fight) draft.set(["fight", "placed"], false);
}

/** Moves a token for free, where no fight counts its steps. */
export function moveToken(draft: Draft, actor: string, to: Place): Outcome {
  const refusal = offMap(draft, to);
  if (refusal !== undefined) return refusal;
  draft.set(["actors", actor, "place"], to);
  draft.sayToGm({ actor }, " moves");
  return undefined;
}

export function offMap({ state: { map } }: Draft, { x, y }: Place): string | undefined {
  if (!map) return NO_MAP;
  return x < 0 || y < 0 || x > map.width || y > map.height ? "That is off the map." : undefined;
}
