import { isMap, isScalar, isSeq, parseDocument, visit, YAMLMap } from "yaml";
import { sameName } from "../formula/suggest.ts";
import type { Data } from "../game/document/data.ts";
import { type Doc, docOf } from "../game/document/doc.ts";
import type { Destination } from "./import/destinations.ts";
import type { NewEntry } from "./import/import-list.ts";

/** Entries as a piece of a game, to lay over it with `extend`. */
export function entriesDoc({ path }: Pick<Destination, "path">, entries: readonly NewEntry[]): Doc {
  const section: Data = Object.fromEntries(entries.map(({ name, data }) => [name, data]));
  return docOf(path.reduceRight((inner: Data, key) => Object.fromEntries([[key, inner]]), section));
}

/** Adds entries to a game file's text, keeping its comments. One of the same name is replaced. Throws if it is not YAML. */
export function addEntries(text: string, { path }: Pick<Destination, "path">, entries: readonly NewEntry[]): string {
  const file = parseDocument<YAMLMap, false>(text, { uniqueKeys: false });
  if (file.errors.length > 0 || (file.contents && !isMap(file.contents))) {
    throw new Error("Mend the problems in the file before adding to it.");
  }
  file.contents ??= new YAMLMap();
  const section = path.reduce(mapAt, file.contents);
  section.flow = false;
  for (const { name, data } of entries) {
    const node = file.createNode(data);
    // A short entry reads best on one line, and so does each list in a longer one.
    visit(node, {
      Collection: (_, each) => {
        each.flow = JSON.stringify(each).length < 90;
      },
    });
    section.set(keyIn(section, name), node);
  }
  return file.toString({ lineWidth: 0 });
}

function keyIn(map: YAMLMap, name: string): unknown {
  return map.items.find(({ key }) => sameName(String(isScalar(key) ? key.value : key), name))?.key ?? name;
}

function mapAt(parent: YAMLMap, name: string): YAMLMap {
  const key = keyIn(parent, name);
  const found: unknown = parent.get(key, true);
  if (isMap(found)) return found;
  const map = new YAMLMap();
  if (isSeq(found)) for (const listed of found.items) map.set(listed, new YAMLMap());
  parent.set(key, map);
  return map;
}
