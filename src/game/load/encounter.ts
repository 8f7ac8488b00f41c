import type { DataMap } from "../document/data.ts";
import type { DocCursor } from "../document/doc-cursor.ts";
import { KEYS } from "../document/keys.ts";
import { LIMITS } from "../limits.ts";
import { type Cast, type Encounter, type Member, type ReadyMade, TACTICS } from "../model/encounter.ts";
import type { Vocabulary } from "../model/sheet/vocabulary.ts";
import { readAbout } from "./about.ts";
import type { InSteps } from "./in-steps.ts";
import { mapInSteps } from "./in-steps.ts";
import { checkFormat, readActorPart } from "./sheet/actor-data.ts";

export function readReadyMade(section: DocCursor, vocabulary: Vocabulary, known: DataMap): InSteps<ReadyMade[]> {
  return mapInSteps(section.pairs(), (cursor) => ({
    ...readAbout(cursor),
    data: readActorPart(cursor, vocabulary, { name: cursor.key, ...known }),
  }));
}

export function readEncounter(cursor: DocCursor, cast: Cast): Encounter {
  checkFormat(cursor.only(KEYS.encounter));
  const key = cursor.get("name").text() ?? (cursor.key || "Encounter");
  const distance = cursor.get("distance").number() ?? 10;
  if (distance < 0) cursor.get("distance").fail("a distance cannot be negative");
  const written = cursor.need("sides");
  const sides = written.pairs().map((side) => {
    if (side.items().length === 0) side.failKey(`side '${side.key}' has nobody in it`);
    return { name: side.key, members: side.names().flatMap((member) => readMember(member, cursor, cast) ?? []) };
  });
  if (written.isMap && sides.length < 2) written.failKey("an encounter needs at least two sides");
  if (sides.flatMap(({ members }) => members).reduce((sum, { count }) => sum + count, 0) > LIMITS.combatants) {
    written.failKey(`a fight is limited to ${LIMITS.combatants} combatants`);
  }
  return { ...readAbout(cursor, key), distance, sides };
}

function readMember(cursor: DocCursor, encounter: DocCursor, cast: Cast): Member | undefined {
  const setting = (key: string): DocCursor => (cursor.get(key).present ? cursor : encounter).get(key);
  const count = cursor.get("count").number() ?? 1;
  if (!Number.isInteger(count) || count < 1) cursor.get("count").fail("a count is a whole number, 1 or more");
  const fleeBelow = setting("flee_below").number() ?? 0;
  if (fleeBelow < 0 || fleeBelow > 1) setting("flee_below").fail("this is a share of full health, from 0 to 1");
  const rest = {
    count,
    at: cursor.get("at").point(),
    hidden: cursor.get("hidden").flag() ?? false,
    tactics: setting("tactics").choice(TACTICS) ?? "simple",
    fleeBelow,
  };
  const data = findActor(cursor.isMap ? cursor.only(KEYS.member) : cursor, cast);
  const name = cursor.get("name").text();
  return data && { ...rest, data: name === undefined ? data : { ...data, name } };
}

const SOURCES = ["file", "creature", "character"];

function findActor(member: DocCursor, { characters, creatures, file }: Cast): DataMap | undefined {
  const [source, second] = SOURCES.map((key) => member.get(key)).filter(({ present }) => present);
  if (second)
    return second.failKey(`this already has a '${source?.key}:'; give each member a place of its own in the list`);
  const cursor = source ?? member.main("name");
  const name = cursor.text();
  if (name === undefined) {
    return member.fail("this needs a 'file:', a 'creature:' or a 'character:', as in { creature: NAME, count: 3 }");
  }
  if (cursor === member.get("file") || /\.(ya?ml|json)$/i.test(name)) {
    return file ? file(cursor) : cursor.fail("a game's own encounter names its characters and creatures, not files");
  }
  return cursor.pick([...creatures, ...characters], "creature or character")?.data;
}
