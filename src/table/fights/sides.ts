import type { FightData } from "../../combat/fight-data.ts";
import type { Group } from "../protocol/command.ts";
import type { ActorRecord, ById, Seat } from "../state/state.ts";

export const PARTY = "The party";
export const FOES = "The foes";

/** What both a table's state and the GM's view of it have. */
interface Lineup {
  readonly fight: FightData | null;
  readonly actors: ById<Pick<ActorRecord, "kind" | "seat">>;
  readonly seats: ById<Pick<Seat, "role">>;
}

export function isPlayersOwn({ actors, seats }: Lineup, actor: string): boolean {
  return seats[actors[actor]?.seat ?? ""]?.role === "player";
}

/** The side of the fight that `seat` has someone on. Without one, that of any player, or else of any character. */
export function partySide(lineup: Lineup, seat?: string | null): string {
  const { actors } = lineup;
  const all = listed(lineup);
  const found =
    all.find(({ id }) => seat && actors[id]?.seat === seat) ??
    all.find(({ id }) => isPlayersOwn(lineup, id)) ??
    all.find(({ id }) => actors[id]?.kind === "character");
  return found?.side ?? PARTY;
}

/** The first side of the fight that has no player on it. */
export function foesSide(lineup: Lineup): string {
  const all = listed(lineup);
  const friendly = [partySide(lineup), ...all.filter(({ id }) => isPlayersOwn(lineup, id)).map(({ side }) => side)];
  return all.find(({ side }) => !friendly.includes(side))?.side ?? FOES;
}

/**
 * A prepared encounter's groups, on the sides of the fight that is going on: its party's side becomes the party's,
 * and its first other side the foes'. Any further side keeps its name, and so does one that the fight has already.
 */
export function onFightsSides(lineup: Lineup, groups: readonly Group[]): Group[] {
  const friends = groups.find(({ who }) => "actor" in who && lineup.actors[who.actor]?.kind === "character")?.side;
  const known = new Set(listed(lineup).map(({ side }) => side));
  const foes = groups.find(({ side }) => side !== friends && side !== partySide(lineup))?.side;
  const sideFor = (side: string): string => {
    if (side === friends) return partySide(lineup);
    return side === foes && !known.has(side) ? foesSide(lineup) : side;
  };
  return groups.map((group) => ({ ...group, side: sideFor(group.side) }));
}

/** In the order in which they joined, but those who have left last. */
function listed({ fight }: Lineup): { id: string; side: string }[] {
  return Object.entries(fight?.combatants ?? {})
    .sort(([, a], [, b]) => Number(a.gone) - Number(b.gone) || a.listed - b.listed)
    .map(([id, { side }]) => ({ id, side }));
}
