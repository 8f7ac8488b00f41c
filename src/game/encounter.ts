import { type About, readAbout } from "./about.ts";
import { checkFormat, readActorPart } from "./actor-data.ts";
import type { DataMap } from "./data.ts";
import { KEYS } from "./keys.ts";
import { LIMITS } from "./limits.ts";
import type { Part } from "./part.ts";
import type { Vocabulary } from "./vocabulary.ts";

export const TACTICS = ["simple", "smart"] as const;

/** A character or creature that comes with a game. */
export interface ReadyMade extends About {
  readonly data: DataMap;
}

export interface Encounter extends About {
  /** Between the first side and the others, where no places are given. */
  readonly distance: number;
  readonly sides: readonly { readonly name: string; readonly members: readonly Member[] }[];
}

export interface Member {
  readonly data: DataMap;
  readonly count: number;
  /** Its place on a map, in the game's unit. */
  readonly at: { readonly x: number; readonly y: number } | undefined;
  readonly hidden: boolean;
  readonly tactics: (typeof TACTICS)[number];
  /** The share of its health below which `smart` flees. */
  readonly fleeBelow: number;
}

/** Where an encounter finds its combatants. */
export interface Cast {
  readonly vocabulary: Vocabulary;
  readonly characters: readonly ReadyMade[];
  readonly creatures: readonly ReadyMade[];
  /** Reads the character file that `path` names, noting its problems. A game's own encounters have no files. */
  readonly file?: (path: Part) => DataMap | undefined;
}

export function readReadyMade(section: Part, vocabulary: Vocabulary, known: DataMap): ReadyMade[] {
  return section.pairs().map((part) => ({
    ...readAbout(part),
    data: readActorPart(part, vocabulary, { name: part.key, ...known }),
  }));
}

export function readEncounter(part: Part, cast: Cast): Encounter {
  checkFormat(part.only(KEYS.encounter));
  const key = part.get("name").text() ?? (part.key || "Encounter");
  const distance = part.get("distance").number() ?? 10;
  if (distance < 0) part.get("distance").fail("a distance cannot be negative");
  const written = part.need("sides");
  const sides = written.pairs().map((side) => {
    if (side.items().length === 0) side.failKey(`side '${side.key}' has nobody in it`);
    return { name: side.key, members: side.names().flatMap((member) => readMember(member, part, cast) ?? []) };
  });
  if (written.isMap && sides.length < 2) written.failKey("an encounter needs at least two sides");
  if (sides.flatMap(({ members }) => members).reduce((sum, { count }) => sum + count, 0) > LIMITS.combatants) {
    written.failKey(`a fight is limited to ${LIMITS.combatants} combatants`);
  }
  return { ...readAbout(part, key), distance, sides };
}

function readMember(part: Part, encounter: Part, cast: Cast): Member | undefined {
  const setting = (key: string): Part => (part.get(key).present ? part : encounter).get(key);
  const count = part.get("count").number() ?? 1;
  if (!Number.isInteger(count) || count < 1) part.get("count").fail("a count is a whole number, 1 or more");
  const fleeBelow = setting("flee_below").number() ?? 0;
  if (fleeBelow < 0 || fleeBelow > 1) setting("flee_below").fail("this is a share of full health, from 0 to 1");
  const rest = {
    count,
    at: part.get("at").point(),
    hidden: part.get("hidden").flag() ?? false,
    tactics: setting("tactics").choice(TACTICS) ?? "simple",
    fleeBelow,
  };
  const data = findActor(part.isMap ? part.only(KEYS.member) : part, cast);
  const name = part.get("name").text();
  return data && { ...rest, data: name === undefined ? data : { ...data, name } };
}

const SOURCES = ["file", "creature", "character"];

function findActor(member: Part, { characters, creatures, file }: Cast): DataMap | undefined {
  const [source, second] = SOURCES.map((key) => member.get(key)).filter(({ present }) => present);
  if (second)
    return second.failKey(`this already has a '${source?.key}:'; give each member a place of its own in the list`);
  const part = source ?? member.main("name");
  const name = part.text();
  if (name === undefined) {
    return member.fail("this needs a 'file:', a 'creature:' or a 'character:', as in { creature: NAME, count: 3 }");
  }
  if (part === member.get("file") || /\.(ya?ml|json)$/i.test(name)) {
    return file ? file(part) : part.fail("a game's own encounter names its characters and creatures, not files");
  }
  return part.pick([...creatures, ...characters], "creature or character")?.data;
}
