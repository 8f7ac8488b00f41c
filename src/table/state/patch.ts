import { type Data, type DataMap, isMap, own } from "../../game/document/data.ts";
import type { Splice } from "./splices.ts";
import { reversedSplices, splicesBetween, splicesSize, withSplices } from "./splices.ts";

export type Path = readonly string[];

/** Sets the value at a path, or changes parts of the text there. With neither, it deletes. */
export type Edit = { readonly path: Path; readonly value?: Data; readonly splices?: readonly Splice[] };

/** An edit that remembers what it replaced, and so can be reversed. */
export type Change = Edit & { readonly before?: Data };

/** What differs, leaf by leaf. A list is one leaf. Parts that are the same object are skipped unread. */
export function changesBetween(before: DataMap, after: DataMap): Change[] {
  const changes: Change[] = [];
  collect(before, after, [], changes);
  return changes;
}

export function patchBetween(before: DataMap, after: DataMap): Edit[] {
  return changesBetween(before, after).map(editOf);
}

export function editOf({ before: _, ...edit }: Change): Edit {
  return edit;
}

const LONG_TEXT = 2000;

/** The same change. Where it changes a little of a long text, it holds only that little. */
export function spliced(change: Change): Change {
  const { path, before, value } = change;
  if (typeof before !== "string" || typeof value !== "string" || value.length < LONG_TEXT) return change;
  const splices = splicesBetween(before, value);
  return splicesSize(splices) < value.length ? { path, splices } : change;
}

function collect(before: Data | undefined, value: Data | undefined, path: Path, changes: Change[]): void {
  if (before === value) return;
  if (!isMap(before) || !isMap(value)) {
    if (!isSame(before, value)) changes.push(change(path, before, value));
    return;
  }
  for (const key of Object.keys(value)) {
    const old = own(before, key);
    if (old !== value[key]) collect(old, value[key], [...path, key], changes);
  }
  for (const key of Object.keys(before)) {
    if (!Object.hasOwn(value, key)) collect(before[key], undefined, [...path, key], changes);
  }
}

function change(path: Path, before: Data | undefined, value: Data | undefined): Change {
  return { path, ...(before !== undefined && { before }), ...(value !== undefined && { value }) };
}

export function reversed(changes: readonly Change[]): Change[] {
  const back = ({ path, before, value, splices }: Change): Change =>
    splices ? { path, splices: reversedSplices(splices) } : change(path, value, before);
  return changes.map(back).reverse();
}

/** A copy with the edits made, sharing every part that they leave alone. */
export function patched<Root extends DataMap>(root: Root, edits: readonly Edit[]): Root {
  const copies = new Set<Data>();
  return edits.reduce<DataMap>((map, edit) => edited(map, edit, 0, copies), root) as Root;
}

/** The same, unless an edit does not fit what those before it have left. Each part is copied once, however many edits it gets. */
export function patchedIf<Root extends DataMap, Each extends Edit>(
  root: Root,
  edits: readonly Each[],
  fits: (root: Root, edit: Each) => boolean,
): Root | undefined {
  const copies = new Set<Data>();
  let result = root;
  for (const edit of edits) {
    if (!fits(result, edit)) return undefined;
    result = edited(result, edit, 0, copies) as Root;
  }
  return result;
}

function edited(map: DataMap, edit: Edit, depth: number, copies: Set<Data>): DataMap {
  const key = edit.path[depth];
  if (key === undefined) return map;
  let value = edit.value;
  if (depth < edit.path.length - 1) {
    const child = own(map, key);
    if (!isMap(child) && value === undefined) return map;
    value = edited(isMap(child) ? child : {}, edit, depth + 1, copies);
  } else if (edit.splices) value = withSplices(String(own(map, key)), edit.splices);
  const copy: Record<string, Data | undefined> = copies.has(map) ? map : { ...map };
  copies.add(copy);
  if (value === undefined) delete copy[key];
  // Plain assignment would treat `__proto__` as more than a name.
  else Object.defineProperty(copy, key, { value, enumerable: true, writable: true, configurable: true });
  return copy;
}

export function valueAt(root: DataMap, path: Path): Data | undefined {
  return path.reduce<Data | undefined>((data, key) => (isMap(data) ? own(data, key) : undefined), root);
}

/** Whether one path is the other, or lies inside it. */
export function overlaps(one: Path, other: Path): boolean {
  return one.every((key, depth) => depth >= other.length || key === other[depth]);
}

export function isSame(one: Data | undefined, other: Data | undefined): boolean {
  if (one === other) return true;
  if (isMap(one) && isMap(other)) return changesBetween(one, other).length === 0;
  if (!Array.isArray(one) || !Array.isArray(other)) return false;
  return one.length === other.length && one.every((part, index) => isSame(part, other[index]));
}
