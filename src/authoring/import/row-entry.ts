import { keysOf } from "../../formula/suggest.ts";
import { type Data, type DataMap, isMap } from "../../game/document/data.ts";
import { type Doc, docOf, type FilePosition } from "../../game/document/doc.ts";
import type { DocCursor } from "../../game/document/doc-cursor.ts";
import { extend } from "../../game/document/merge.ts";
import { readActorPart } from "../../game/load/sheet/actor-data.ts";
import { defined, readFieldsOf } from "../../game/load/sheet/instance-data.ts";
import type { Game } from "../../game/model/game.ts";
import type { Destination, ImportColumn } from "./destinations.ts";

/** An entry as a game file would have it, with one more cell of its row. */
export function withCell(entry: Doc, { path, template }: ImportColumn, data: Data, at: FilePosition): Doc {
  const doc = extend(entry, nested(path, placed(docOf(data), at), at));
  return template ? extend(nested(path.slice(0, -1), placed(docOf(template), at), at), doc) : doc;
}

/** Checks an entry as the game's file would, and gives it properly spelled. */
export function readEntry({ vocabulary }: Game, { entityType }: Destination, name: string, cursor: DocCursor): DataMap {
  const holders = keysOf(entityType.fields.filter(({ holds }) => holds));
  if (entityType === vocabulary.character) {
    const { creature: _, ...data } = readActorPart(cursor, vocabulary, { creature: true });
    return asTyped(data, holders);
  }
  const data = {
    ...defined([["text", cursor.get("text").text()]]),
    ...readFieldsOf(entityType, name, cursor, vocabulary, "game", ["text"]),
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

function nested(path: readonly string[], doc: Doc, at: FilePosition): Doc {
  return path.reduceRight((value: Doc, key) => ({ kind: "map", pairs: [{ key, at, value }], at }), doc);
}

/** Gives a `Doc` the cell's position. The empty `source` makes a formula's error point at the cell, not into it. */
function placed(doc: Doc, at: FilePosition): Doc {
  if (doc.kind === "list") return { ...doc, at, items: doc.items.map((item) => placed(item, at)) };
  return doc.kind === "text" ? { ...doc, at, source: "" } : { ...doc, at };
}
