import type { Place } from "../../board/place.ts";
import { freePlace } from "../../board/placement.ts";
import type { Wall, WallKind } from "../../board/walls/wall.ts";
import { WALL_KINDS } from "../../board/walls/wall.ts";
import type { TableEnv } from "../env.ts";
import { creatureData } from "../fights/creatures.ts";
import type { TextFile } from "../pages/files.ts";
import { pagesFromFiles } from "../pages/files.ts";
import { personNamed } from "../pages/people.ts";
import type { Command, GameMap, Group } from "../protocol/command.ts";
import { gameOf } from "../rules/rules.ts";
import { NO_HISTORY } from "../state/history.ts";
import { Table } from "../table.ts";
import type { Outline, OutlineMap, OutlineMember, Point } from "./outline.ts";

/** An adventure's folder, once its pictures are stored. */
export interface Adventure {
  readonly outline: Outline;
  readonly pages: readonly TextFile[];
  /** By path. */
  readonly pictures: ReadonlyMap<string, { readonly id: string; readonly width: number }>;
}

/** Something wrong in an adventure's files, as a sentence. */
class Fault extends Error {}

/**
 * A new table with an adventure set up at it, or what is wrong with the adventure. It is set up by the commands that a
 * GM would give, so it is checked as they are, and then their log and undo are left behind.
 */
export function withAdventure(empty: Table, adventure: Adventure, env: TableEnv): Table | string {
  const { outline, pictures } = adventure;
  const actors = outline.characters ? {} : empty.state.actors;
  const table = Table.restore(
    { ...empty.snapshot(), state: { ...empty.state, actors, pages: {}, encounters: {} } },
    [],
  );
  const give = (where: string, command: Command): readonly string[] => {
    const decision = table.decide(table.gm, command, env);
    if (decision.kind !== "entry") throw new Fault(`${where}: ${"reason" in decision ? decision.reason : ""}`);
    table.commit(decision.entry);
    return decision.created;
  };
  try {
    const pages = pagesFromFiles(adventure.pages, [...pictures.keys()], (path) => pictures.get(path)?.id ?? "");
    if (typeof pages === "string") return pages;
    give("A page", { type: "page.import", pages });
    for (const data of outline.characters ?? []) give("A character", { type: "character.add", data });
    prepare(table, adventure, give);
  } catch (error) {
    if (error instanceof Fault) return error.message;
    throw error;
  }
  return Table.restore({ seq: 0, state: { ...table.state, viewing: {}, notices: {} }, history: NO_HISTORY }, []);
}

function prepare(
  table: Table,
  { outline, pictures }: Adventure,
  give: (where: string, command: Command) => readonly string[],
): void {
  const maps = new Map<string, GameMap | null>();
  const groupOf = (
    where: string,
    side: string,
    { creature, person, sheet, count, hidden, at }: OutlineMember,
  ): Group => {
    const numbers = personNamed(table.state, person)?.[1].person?.sheet;
    if (person !== undefined && !numbers) throw new Fault(`${where}: no person with numbers is called “${person}”.`);
    const who =
      creature !== undefined
        ? { creature }
        : person !== undefined
          ? { data: { ...numbers, name: person } }
          : sheet && { data: sheet };
    if (!who) throw new Fault(`${where}: each member needs a creature, a person or a sheet.`);
    const data = creatureData(gameOf(table.state.rules), who);
    if (typeof data === "string") throw new Fault(`${where}: ${data}`);
    return { who, side, count, hidden, place: at && placeOf(at) };
  };

  for (const [name, scene] of Object.entries(outline.scenes ?? {})) {
    const where = `The scene “${name}”`;
    const { notes, fog, range, entrance, picture_only: isPicture } = scene;
    const map = mapOf(where, scene, pictures);
    maps.set(name, map);
    const walls = (scene.walls ?? []).flatMap(wallsOf);
    const [id] = give(where, {
      type: "scene.add",
      name,
      map,
      walls,
      notes,
      fog,
      range,
      isPicture,
      entrance: entrance && placeOf(entrance),
    });
    const groups = (scene.creatures ?? []).map((member) => groupOf(where, name, member));
    if (groups.length > 0) give(where, { type: "creature.add", scene: id, groups });
  }

  for (const [name, encounter] of Object.entries(outline.encounters ?? {})) {
    const where = `The encounter “${name}”`;
    const map = encounter.scene === undefined ? mapOf(where, encounter, pictures) : maps.get(encounter.scene);
    if (map === undefined) throw new Fault(`${where}: there is no scene called “${encounter.scene}”.`);
    const groups = Object.entries(encounter.sides).flatMap(([side, members]) =>
      members.map((member) => groupOf(where, side, member)),
    );
    give(where, {
      type: "encounter.save",
      name,
      text: encounter.text,
      groups: map ? spreadOut(groups, map) : groups,
      map,
    });
  }
}

/** Gives each of several who share an `at` a square of its own beside it. */
function spreadOut(groups: readonly Group[], map: GameMap): Group[] {
  const taken: Place[] = [];
  return groups.flatMap(({ count = 1, place, ...group }): Group | Group[] => {
    if (!place) return { ...group, count };
    return Array.from({ length: count }, () => {
      const free = count === 1 ? place : freePlace(place, map, taken);
      taken.push(free);
      return { ...group, place: free };
    });
  });
}

/** On a board, the middle of the first square is 0, 0. */
function placeOf([x, y]: Point): Place {
  return { x: x - 0.5, y: y - 0.5 };
}

function wallsOf(runs: { [Kind in WallKind]?: readonly Point[] }): Wall[] {
  return WALL_KINDS.flatMap((kind) => {
    const places = (runs[kind] ?? []).map(placeOf);
    return places.slice(1).map((to, index) => ({ kind, from: places[index] ?? to, to }));
  });
}

function mapOf(where: string, wanted: OutlineMap, pictures: Adventure["pictures"]): GameMap | null {
  const { size, square = 1, picture_at: [x, y] = [0, 0] } = wanted;
  const picture = wanted.picture === undefined ? undefined : pictures.get(wanted.picture);
  if (wanted.picture !== undefined && !picture) throw new Fault(`${where}: there is no picture ${wanted.picture}.`);
  if (picture && !size) throw new Fault(`${where}: a picture needs a size, such as [30, 20].`);
  if (!size) return null;
  const [width, height] = size;
  const placed = picture && {
    id: picture.id,
    x,
    y,
    scale: wanted.pixels_per_unit ?? picture.width / width,
  };
  return { width, height, square, picture: placed ?? null };
}
