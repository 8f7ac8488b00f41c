import { isMap, isNode, isScalar, isSeq, Pair, parseDocument, stringify, visit, YAMLMap } from "yaml";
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

/**
 * Adds entries to a game file's text, and leaves its other lines as they were typed. One of the same name is replaced.
 * Throws if it is not YAML.
 */
export function addEntries(
  text: string,
  { path }: Pick<Destination, "path">,
  entries: readonly { readonly name: string; readonly data: Data }[],
): string {
  const file = parseDocument<YAMLMap, false>(text, { uniqueKeys: false });
  if (file.errors.length > 0 || (file.contents && !isMap(file.contents))) {
    throw new Error("Mend the problems in the file before adding to it.");
  }
  file.contents ??= new YAMLMap();
  const holder = deepestBlock(file.contents, path);
  const written = new Map(holder.items.map((pair) => [pair, { value: pair.value, span: spanOf(text, pair) }]));
  const section = path.reduce(mapAt, file.contents);
  const opened = holder.items.filter(({ value }) => isMap(value) && value.flow && holds(value, section));
  section.flow = false;
  for (const { name, data } of entries) {
    const node = file.createNode(data);
    // A short entry reads best on one line, and so does each list in a longer one.
    visit(node, {
      Collection: (_, each) => {
        each.flow = JSON.stringify(each).length < 90;
      },
    });
    const key = keyIn(section, name);
    const known = section.items.find((pair) => pair.key === key);
    if (known) known.value = node;
    else section.add(new Pair(key, node));
  }
  if (holder.flow || written.size === 0) return file.toString({ lineWidth: 0 });

  const spans = [...written.values()].map(({ span }) => span);
  const [[first = 0] = [], [, last = 0] = []] = [spans[0], spans.at(-1)];
  const lineBreak = `\n${" ".repeat(first - (text.slice(0, first).lastIndexOf("\n") + 1))}`;
  const end = last + text.slice(last).search(/\r?\n|$/);
  const pieces: string[] = [];
  let done = 0;
  for (const [pair, { value, span }] of written) {
    if (pair.value === value && !opened.includes(pair)) continue;
    pieces.push(text.slice(done, span[0]), pairText(pair, lineBreak));
    done = span[1];
  }
  const gap = holder === file.contents ? "\n" : "";
  const added = holder.items
    .filter((pair) => !written.has(pair))
    .map((it) => gap + lineBreak + pairText(it, lineBreak));
  return [...pieces, text.slice(done, end), ...added, text.slice(end)].join("");
}

/** The last map on the way along `path` that is written as indented lines. */
function deepestBlock(map: YAMLMap, [name, ...rest]: readonly string[]): YAMLMap {
  const inner: unknown = name === undefined ? undefined : map.get(keyIn(map, name), true);
  return isMap(inner) && !inner.flow ? deepestBlock(inner, rest) : map;
}

function holds(map: unknown, section: YAMLMap): boolean {
  return map === section || (isMap(map) && map.items.some(({ value }) => holds(value, section)));
}

/** Where a key and its value stand in the text, without the blank space after them. */
function spanOf(text: string, { key, value }: Pair): readonly [from: number, to: number] {
  const [from = 0, keyEnd = 0] = (isNode(key) && key.range) || [];
  const [, to = keyEnd] = (isNode(value) && value.range) || [];
  return [from, from + text.slice(from, to).trimEnd().length];
}

/** The comments around a pair stay in the file, so they are left out here. */
function pairText({ key, value }: Pair, lineBreak: string): string {
  if (isNode(value)) value.comment = null;
  const map = new YAMLMap();
  map.set(isScalar(key) ? key.value : key, value);
  const lines = stringify(map, { lineWidth: 0, verifyAliasOrder: false });
  return lines.trimEnd().replaceAll("\n", lineBreak);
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
