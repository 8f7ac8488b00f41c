import { memo } from "../memo.ts";
import type { ActorRecord, ById, Seat, TableState } from "../state/state.ts";
import { find } from "../state/state.ts";

/** What both a table's state and a view of it have. */
interface Company {
  readonly actors: ById<Pick<ActorRecord, "kind" | "seat" | "open" | "hidden">>;
  readonly seats: ById<Pick<Seat, "role">>;
}

/** The party sees for the players, and is always known to them: whoever a player plays, and any character whose numbers they may read. */
export function isInParty(company: Company, id: string): boolean {
  const actor = company.actors[id];
  return actor?.hidden === false && ((actor.kind !== "creature" && actor.open) || isPlayed(company, id));
}

function isPlayed({ actors, seats }: Company, id: string): boolean {
  return seats[actors[id]?.seat ?? ""]?.role === "player";
}

/** Those who travel when the party does: its members that have a seat, or while none has, all of them. */
export function travelers(company: Company): string[] {
  const party = Object.keys(company.actors).filter(
    (id) => isInParty(company, id) && company.actors[id]?.kind !== "sheet",
  );
  const seated = party.filter((id) => company.actors[id]?.seat !== null);
  return seated.length > 0 ? seated : party;
}

/** The scenes that a seat may look at, with the one that it looks at by default first. */
export function scenesOpenTo(state: TableState, seat: string): string[] {
  const role = find(state.seats, seat)?.role;
  if (role === "gm") return [state.scene, ...Object.keys(state.scenes)];
  const own = Object.values(state.actors).flatMap((actor) =>
    role === "player" && actor.seat === seat ? actor.scene : [],
  );
  return own.length === 0 ? [state.scene] : own.includes(state.scene) ? [state.scene, ...own] : own;
}

/** The scene that a seat is looking at. */
export function sceneOf(state: TableState, seat: string): string {
  const open = scenesOpenTo(state, seat);
  return open.find((id) => id === find(state.viewing, seat)) ?? open[0] ?? state.scene;
}

/** The scenes that the shared screen or some player can look at. */
export const watchedScenes = memo(
  (state: TableState): ReadonlySet<string> =>
    new Set([
      state.scene,
      ...Object.entries(state.actors).flatMap(([id, { scene }]) => (isPlayed(state, id) ? scene : [])),
    ]),
);
