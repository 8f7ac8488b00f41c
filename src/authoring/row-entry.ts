import { keysOf } from "../formula/suggest.ts";
import { readActorPart } from "../game/actor-data.ts";
import { type Data, type DataMap, isMap } from "../game/data.ts";
import { type Doc, docOf, type Place } from "../game/doc.ts";
import type { Game } from "../game/game.ts";
import { extend } from "../game/merge.ts";
import type { Part } from "../game/part.ts";
import { defined, readFieldsOf } from "../game/thing-data.ts";
import type { Column, Destination } from "./destinations.ts";

/** An entry as a game file would have it, with one more cell of its row. */
export function withCell(entry: Doc, { path, template }: Column, data: Data, at: Place): Doc {
  const doc = extend(entry, nested(path, placed(docOf(data), at), at));
  return template ? extend(nested(path.slice(0, -1), placed(docOf(template), at), at), doc) : doc;
}

/** Checks an entry as the game's file would, and gives it properly spelled. */
export function readEntry({ vocabulary }: Game, { shape }: Destination, name: string, part: Part): DataMap {
  const holders = keysOf(shape.fields.filter(({ holds }) => holds));
  if (shape === vocabulary.character) {
    const { creature: _, ...data } = readActorPart(part, vocabulary, { creature: true });
    return asTyped(data, holders);
  }
  const data = {
    ...defined([["text", part.get("text").text()]]),
    ...readFieldsOf(shape, name, part, vocabulary, "game", ["text"]),
  };
  return asTyped(data, holders);
}

/** A table keys what is held by id, and a file simply lists it. */
function asTyped(data: DataMap, holders: readonly string[]): DataMap {
  const thing = (held: Data | undefined): Data =>
    (isMap(held) && Object.keys(held).length === 1 ? held.name : held) ?? null;
  const typed = (held: DataMap): Data => ("name" in held ? thing(held) : Object.values(held).map(thing));
  return defined(
    Object.entries(data).map(([key, value]) => [key, holders.includes(key) && isMap(value) ? typed(value) : value]),
  );
}

function nested(path: readonly string[], doc: Doc, at: Place): Doc {
  return path.reduceRight((value: Doc, key) => ({ kind: "map", pairs: [{ key, at, value }], at }), doc);
}

/** An empty `source` keeps a fault inside a formula at its cell. */
function placed(doc: Doc, at: Place): Doc {
  if (doc.kind === "list") return { ...doc, at, items: doc.items.map((item) => placed(item, at)) };
  return doc.kind === "text" ? { ...doc, at, source: "" } : { ...doc, at };
}
