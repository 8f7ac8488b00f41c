import { Board } from "../../board/board.ts";
import type { Place } from "../../board/place.ts";
import type { FightData } from "../../combat/fight-data.ts";
import type { GameMap } from "../protocol/command.ts";
import type { ActorRecord, ById, TableState } from "./state.ts";
import { find } from "./state.ts";

/** What a board is made from. A seat's view is one, and `sceneAt` gives one for a table's state. */
export interface Staging {
  readonly map: GameMap | null;
  readonly fight: FightData | null;
  readonly actors: ById<{ readonly place: Place | null; readonly size: number }>;
}

/** One scene of a table, with its fight and those who are in it. */
export function sceneAt({ scenes, fights, actors }: TableState, id: string): Staging & { actors: ById<ActorRecord> } {
  return { map: find(scenes, id)?.map ?? null, fight: find(fights, id) ?? null, actors: actorsIn(actors, id) };
}

function actorsIn(actors: ById<ActorRecord>, scene: string): ById<ActorRecord> {
  return Object.fromEntries(Object.entries(actors).filter(([, record]) => record.scene === scene));
}

export function boardOf({ map, actors }: Staging): Board {
  const board = new Board(map ?? undefined);
  for (const [id, { place, size }] of Object.entries(actors)) if (map && place) board.put(id, place, size);
  return board;
}

/** Whether an actor is in a fight, and has not left it. */
export function isFighting(fight: FightData | null, actor: string): boolean {
  return fight !== null && find(fight.combatants, actor)?.gone === false;
}
