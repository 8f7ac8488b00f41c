import { type Data, type DataMap, isMap, own } from "../../game/document/data.ts";
import { findTarget } from "../../game/load/sheet/targets.ts";
import { labelOf } from "../../game/model/about.ts";
import type { EntityType } from "../../game/model/sheet/entity-type.ts";
import type { Field } from "../../game/model/sheet/field.ts";
import type { Vocabulary } from "../../game/model/sheet/vocabulary.ts";
import { changedPart } from "../sheets/merge-text.ts";
import { isSame, type Path } from "../state/patch.ts";

/** A name is repeated in the label of each of its fields, so a longer one is cut there. */
const LONGEST_NAME = 60;

/** One difference between two versions of a sheet. */
export interface SheetChange {
  /** Where it is in the sheet's data. */
  readonly path: Path;
  /** The name of the entry or held thing that it is part of, or nothing for the character itself. */
  readonly subject: string;
  readonly label: string;
  /** The field that it is a value of. A thing that comes or goes, and data that fits no field, have none. */
  readonly field: Field | undefined;
  /** Whether a whole thing comes or goes. */
  readonly isThing: boolean;
  readonly before: Data | undefined;
  readonly after: Data | undefined;
}

interface Place {
  readonly entityType: EntityType;
  readonly path: Path;
  readonly subject: string;
}

/** Every difference, whether or not the game has a place for it. */
export function sheetChanges({ character }: Vocabulary, before: DataMap, after: DataMap): SheetChange[] {
  return fieldChanges({ entityType: character, path: [], subject: "" }, before, after);
}

function fieldChanges(place: Place, before: DataMap, after: DataMap): SheetChange[] {
  return differences(before, after).flatMap(([key, was, now]): SheetChange[] => {
    const path = [...place.path, key];
    const member = place.entityType.member(key);
    const entityType = member?.of;
    const isMany = entityType && member.type.kind === "list" && (member.holds || member.kind === "inner");
    if (entityType && member.holds && !isMany)
      return thingChanges({ entityType, path, subject: member.label }, was, now);
    if (isMany && isMapOrNothing(was) && isMapOrNothing(now)) {
      return differences(was ?? {}, now ?? {}).flatMap(([id, old, next]) =>
        thingChanges({ entityType, path: [...path, id], subject: member.holds ? member.label : id }, old, next),
      );
    }
    const { subject } = place;
    const word = member?.label ?? (key === "text" ? "Notes" : key === "history" ? "Purchases" : labelOf(key));
    const label = subject === "" ? word : `${clipped(subject)} ${word.toLowerCase()}`;
    return [{ path, subject, label, field: member, isThing: false, before: was, after: now }];
  });
}

/** `subject` is an entry's name, or the label of the field that holds a thing. */
function thingChanges(place: Place, before: Data | undefined, after: Data | undefined): SheetChange[] {
  const { entityType, path, subject } = place;
  const whole = { path, subject, label: subject, field: undefined, isThing: false, before, after };
  if (!isMapOrNothing(before) || !isMapOrNothing(after)) return [whole];
  if (entityType.kind === "group") {
    const changes = fieldChanges(place, before ?? {}, after ?? {});
    const isListed = entityType.entry(subject) !== undefined;
    return isListed || (before && after) ? changes : [{ ...whole, isThing: true }, ...changes];
  }
  const name = (after ?? before)?.name;
  if (typeof name !== "string") return [whole];
  if (!after) return [{ ...whole, subject: name, isThing: true }];
  const known = before && typeof before.name === "string" ? before.name : name;
  const changes = fieldChanges({ entityType, path, subject: known }, before ?? { name }, after);
  return before ? changes : [{ ...whole, subject: name, isThing: true }, ...changes];
}

function differences(before: DataMap, after: DataMap): [string, Data | undefined, Data | undefined][] {
  return [...new Set([...Object.keys(after), ...Object.keys(before)])].flatMap((key) => {
    const [was, now] = [own(before, key), own(after, key)];
    return isSame(was, now) ? [] : [[key, was, now]];
  });
}

function isMapOrNothing(data: Data | undefined): data is DataMap | undefined {
  return data === undefined || isMap(data);
}

function clipped(name: string): string {
  return name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME)}…` : name;
}

/** A change in words that leave nothing out. Of a text or a list, they give the lines that differ. */
export function changeText(change: SheetChange, vocabulary: Vocabulary): string {
  const { subject, label, field, before, after } = change;
  if (change.isThing) return `${after === undefined ? "loses" : "gains"} ${subject}`;
  const key = field ? undefined : change.path.at(-1);
  const text = (data: Data): string => dataText(data, key, vocabulary);
  const [old, next] = [before, after].map((data) => (key === "text" ? linesOf(data) : itemsOf(data, text)));
  if (old && next) {
    const { start, end, added } = changedPart(old, next);
    const [lost, gained] = [old.slice(start, end), added].map((parts) =>
      key === "text" ? `“${parts.join("\n")}”` : parts.join("; "),
    );
    if (start === end) return added.length === 0 ? `${label}: none` : `${label}: adds ${gained}`;
    return added.length === 0 ? `${label}: removes ${lost}` : `${label}: ${lost} → ${gained}`;
  }
  const isWords = field?.type.kind === "text" && !field.type.choices;
  const [from, to] = [before, after].map((data) =>
    data === undefined ? undefined : isWords && typeof data === "string" ? `“${data}”` : text(data),
  );
  if (to === undefined) return `${label} removed (it was ${from})`;
  return `${label}${isMap(after) ? ":" : ""} ${from === undefined || from === to ? "" : `${from} → `}${to}`;
}

function linesOf(data: Data | undefined): string[] | undefined {
  return data === undefined || data === "" ? [] : typeof data === "string" ? data.split("\n") : undefined;
}

function itemsOf(data: Data | undefined, text: (data: Data) => string): string[] | undefined {
  return data === undefined ? [] : Array.isArray(data) ? data.map(text) : undefined;
}

/** `key` is the one that the data is kept under, which says whether its parts name the character's values. */
function dataText(data: Data, key: string | undefined, vocabulary: Vocabulary): string {
  if (data === null) return "nothing";
  if (typeof data === "boolean") return data ? "yes" : "no";
  if (typeof data !== "object") return key === "change" ? targetLabel(String(data), vocabulary) : String(data);
  if (!isMap(data)) return data.map((part) => dataText(part, key, vocabulary)).join(" and ") || "none";
  const parts = Object.entries(data).flatMap(([name, part]) => {
    if (part === undefined) return [];
    const text = dataText(part, name, vocabulary);
    return `${key === "overrides" ? targetLabel(name, vocabulary) : name} ${isMap(part) ? `(${text})` : text}`;
  });
  return parts.join(", ") || "none";
}

function targetLabel(path: string, vocabulary: Vocabulary): string {
  const target = findTarget(path, vocabulary);
  if (typeof target === "string") return labelOf(path.replaceAll(".", " "));
  const { field, entry } = target;
  if (field.entityType.kind === "character") return field.label;
  return `${entry ?? `every ${field.entityType.one}'s`} ${field.label.toLowerCase()}`;
}

/** A typed sheet gets a history when it first advances, most of which is purchases that it had all along. */
export function withoutFirstHistory(changes: readonly SheetChange[]): readonly SheetChange[] {
  const others = changes.filter(({ path, before }) => path[0] !== "history" || before !== undefined);
  return others.length > 0 ? others : changes;
}
