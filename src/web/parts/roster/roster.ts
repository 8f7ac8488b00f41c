import { snapped } from "../../../board/grid.ts";
import type { Place } from "../../../board/place.ts";
import { foggyPlace, freePlace, MARGIN, startingPlace } from "../../../board/placement.ts";
import { straightRoute, untilWall } from "../../../board/walls/paths.ts";
import { sameName } from "../../../formula/suggest.ts";
import type { DataMap } from "../../../game/document/data.ts";
import type { Game } from "../../../game/model/game.ts";
import { improvise } from "../../../rules/steps/improvise.ts";
import { FOES, PARTY } from "../../../table/fights/sides.ts";
import type { Command, GameMap, Group } from "../../../table/protocol/command.ts";
import { regionOf, terrainOf } from "../../../table/scenes/ground.ts";
import { travelers } from "../../../table/scenes/party.ts";
import { isSame } from "../../../table/state/patch.ts";
import { hasSecrets } from "../../../table/state/scenes.ts";
import type { PreparedEncounter } from "../../../table/state/state.ts";
import type { View } from "../../../table/visibility/view.ts";
import type { SelectItem } from "../../ui/controls/choice.tsx";
import { BLANK_MAP } from "../canvas/geometry.ts";
import type { SeatAtTable } from "../context/table.ts";

export type RosterSource = Group["who"];

/** Some who are alike. `places` holds those of them that the GM has put somewhere. */
export interface RosterRow extends Required<Omit<Group, "place">> {
  readonly places: readonly (Place | undefined)[];
}

/** A fight as the GM puts it together. */
export interface Roster extends Omit<PreparedEncounter, "groups"> {
  /** The prepared encounter that it came from. */
  readonly id?: string;
  readonly rows: readonly RosterRow[];
  /** A map of its own, kept while another choice is tried. */
  readonly shelvedMap?: GameMap;
  /** Between the first side and the others, for those who have no place. */
  readonly distance: number;
  /** Like creatures each roll their own initiative, and do not act as a group. */
  readonly apart?: boolean;
}

export const NO_ROSTER: Roster = { name: "", text: "", rows: [], map: null, distance: 10 };

/** The sides that there are, and always one more. */
export function sideChoices(sides: readonly string[]): SelectItem[] {
  const spare = [PARTY, FOES, "A third side"].slice(Math.min(2, sides.length));
  const fresh = sides.includes("A third side") ? [`Side ${sides.length + 1}`] : spare;
  return [...new Set([...sides, ...fresh])].map((side) => ({ value: side, label: side }));
}

export function sidesIn({ rows }: Roster): string[] {
  return [
    ...new Set(rows.toSorted((a, b) => Number("actor" in b.who) - Number("actor" in a.who)).map(({ side }) => side)),
  ];
}

export function rowOf(who: RosterSource, side: string): RosterRow {
  return { who, side, count: 1, hidden: false, places: [] };
}

export function sameWho(a: RosterSource, b: RosterSource): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

export function nameOf({ view }: SeatAtTable, who: RosterSource): string {
  if ("actor" in who) return view.actors[who.actor]?.name ?? "";
  if ("data" in who) return String(who.data.name ?? "");
  return "creature" in who ? who.creature : who.name;
}

export function dataOf({ view, game }: SeatAtTable, who: RosterSource): DataMap | undefined {
  if ("actor" in who) return view.actors[who.actor]?.data ?? undefined;
  if ("data" in who) return who.data;
  if ("creature" in who) return game.creatures.find(({ key }) => sameName(key, who.creature))?.data;
  const numbers = game.roles.improvise.map(({ label }) => Number(who.values[label]));
  return improvise(game, who.name, numbers);
}

/** The characters that someone plays, or while nobody has one, all of them. */
export function partyOf({ view }: SeatAtTable, side: string): RosterRow[] {
  const characters = Object.entries(view.actors).filter(([, { kind }]) => kind === "character");
  const played = characters.filter(([, { seat }]) => seat !== null);
  return (played.length > 0 ? played : characters).map(([actor]) => rowOf({ actor }, side));
}

/** Whoever is playing by now is in it, even if it was prepared before they came. */
export function rosterOf(table: SeatAtTable, id: string, { name, text, groups, map }: PreparedEncounter): Roster {
  const rows: RosterRow[] = [];
  for (const { who, side, count = 1, hidden = false, place } of groups) {
    if ("actor" in who && !table.view.actors[who.actor]) continue;
    const last = rows.at(-1);
    const alike = last && sameWho(last.who, who) && last.side === side && last.hidden === hidden;
    const before = (alike && rows.pop()) || { count: 0, places: [] };
    const places = [
      ...before.places,
      ...Array.from({ length: count }, (_, index) => (index === 0 ? place : undefined)),
    ];
    rows.push({ who, side, hidden, count: before.count + count, places });
  }
  const written = table.game.encounters.find(({ label }) => label === name);
  const heroes = written?.sides.find(({ members }) => members.some(({ data }) => isCharacter(table.game, data)));
  const side = rows.find(({ who }) => "actor" in who)?.side;
  const isWanted = ({ who }: RosterRow): boolean =>
    side === undefined || (isPlayed(table, who) && !rows.some((row) => sameWho(row.who, who)));
  const party = partyOf(table, side ?? heroes?.name ?? PARTY).filter(isWanted);
  const placed = party.map((row, index) => ({
    ...row,
    places: [placeInScene(table.view, map, row.who) ?? heroes?.members[index]?.at],
  }));
  return { id, name, text, map, rows: [...placed, ...rows], distance: written?.distance ?? NO_ROSTER.distance };
}

/** An encounter on a scene's own picture finds the party where it stands there, or else at the scene's entrance. */
function placeInScene({ gm, actors, map: viewed }: View, map: GameMap | null, who: RosterSource): Place | undefined {
  const picture = map?.picture?.id;
  if (picture === undefined) return undefined;
  const standing = "actor" in who && viewed?.picture?.id === picture ? actors[who.actor]?.place : undefined;
  return standing ?? Object.values(gm?.scenes ?? {}).find((scene) => scene.picture === picture)?.entrance ?? undefined;
}

function isPlayed({ view }: SeatAtTable, who: RosterSource): boolean {
  return "actor" in who && typeof view.actors[who.actor]?.seat === "string";
}

function isCharacter({ characters }: Game, data: DataMap): boolean {
  return characters.some((character) => character.data === data);
}

/** A bare grid that is large enough for the sides to stand apart. */
export function gridFor({ distance }: Roster): GameMap {
  return { ...BLANK_MAP, width: Math.max(BLANK_MAP.width, Math.ceil(distance) + 2 * MARGIN) };
}

export interface RosterMember {
  readonly row: RosterRow;
  readonly index: number;
  readonly place: Place;
}

/** Each one with a place: its own, or else the one that it starts at. */
export function membersOn(map: GameMap, roster: Roster): RosterMember[] {
  return sidesIn(roster).flatMap((side, number) => {
    const all = roster.rows
      .filter((row) => row.side === side)
      .flatMap((row) => Array.from({ length: row.count }, (_, index) => ({ row, index })));
    return all.map(({ row, index }, nth) => {
      const ranked = startingPlace({ side: number, nth, of: all.length }, roster.distance, map);
      return { row, index, place: placeOn(map, row.places[index]) ?? ranked };
    });
  });
}

/** A place that this map is too small for is not used, but is kept for a larger one. */
export function placeOn({ width, height }: GameMap, at: Place | undefined): Place | undefined {
  return at && at.x < width && at.y < height ? at : undefined;
}

export function groupsOf(roster: Roster): Group[] {
  const { map, rows } = roster;
  if (!map) return rows.map(({ who, side, count, hidden }) => ({ who, side, count, hidden }));
  return membersOn(map, roster).map(({ row: { who, side, hidden }, place }) => ({ who, side, hidden, place }));
}

/**
 * On a map with walls or fog, ranks in the middle could be in any room. Those who stand on it stay where they are, and
 * the others gather in the party's sight.
 */
export function amongWalls({ view }: SeatAtTable, roster: Roster): Roster {
  const { map, actors, scene } = view;
  if (!map || !isSame(roster.map, map) || !hasSecrets(view)) return roster;
  const terrain = terrainOf(map, scene.walls);
  const party = travelers(view).flatMap((id) => actors[id]?.place ?? [])[0] ?? view.gm?.scenes[scene.id]?.entrance;
  if (!party) return roster;
  const [across] = [-1, 1]
    .flatMap((side) => [
      { x: side, y: 0 },
      { x: 0, y: side },
    ])
    .map(({ x, y }) => snapped({ x: party.x + x * roster.distance, y: party.y + y * roster.distance }, map))
    .flatMap((to) => untilWall(terrain, straightRoute(party, to), 1) ?? [])
    .sort((a, b) => b.length - a.length);
  const taken = Object.values(actors).flatMap(({ place }) => place ?? []);
  const rows = roster.rows.map((row) => {
    const places = Array.from({ length: row.count }, (_, index) => {
      const standing = "actor" in row.who ? actors[row.who.actor]?.place : undefined;
      const near = "actor" in row.who ? party : (across?.places.at(-1) ?? party);
      const place = row.places[index] ?? standing ?? freePlace(near, map, taken, terrain);
      taken.push(place);
      return place;
    });
    return { ...row, places };
  });
  return { ...roster, rows };
}

export function startOf(table: SeatAtTable, roster: Roster): Command {
  const { map, name, text } = roster;
  return {
    type: "fight.start",
    groups: groupsOf(amongWalls(table, roster)),
    name: name.trim() || undefined,
    notes: text,
    placed: map !== null,
    grouped: !roster.apart,
    ...(map && map !== table.view.map && { map }),
  };
}

/** Those who are added outside a fight wait under the fog near the party, so that setting an ambush does not show it. */
export function underFog({ view }: SeatAtTable, groups: readonly Group[]): readonly Group[] {
  const { map, actors, scene } = view;
  const party = travelers(view).flatMap((id) => actors[id]?.place ?? [])[0];
  if (!map || !party || scene.fog === "none") return groups;
  const explored = regionOf(map, scene.explored);
  const taken = Object.values(actors).flatMap(({ place }) => place ?? []);
  let hasRoom = true;
  return groups.map((group) => {
    const place = hasRoom ? foggyPlace(party, map, taken, (at) => explored.has(at)) : undefined;
    if (place) taken.push(place);
    else hasRoom = false;
    return { ...group, place: place ?? group.place };
  });
}
