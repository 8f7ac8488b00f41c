import { unknown } from "../../../formula/suggest.ts";
import type { DocCursor } from "../../document/doc-cursor.ts";
import type { Target } from "../../model/sheet/target.ts";
import type { Vocabulary } from "../../model/sheet/vocabulary.ts";

/** Reads `speed`, `Wits`, `Wits.bonus`, `attributes.bonus` or `attributes.Wits.bonus`, or says why not. */
export function findTarget(path: string, vocabulary: Vocabulary): Target | string {
  const { character } = vocabulary;
  const [head = "", ...rest] = path.split(".");
  const own = character.member(head);
  const isEntry = own?.kind === "inner" && own.type.kind === "subject";
  if (own && own.kind !== "inner" && rest.length === 0) return { field: own, entry: undefined };
  const entityType = own?.of ?? vocabulary.entityType(head);
  if (!entityType) return unknown("value", head, character.memberNames());
  const [next = ""] = rest;
  const named =
    !isEntry &&
    !entityType.member(next) &&
    next !== "" &&
    (entityType.entry(next) || entityType.open || rest.length > 1);
  const entry = isEntry
    ? own.key
    : named
      ? (entityType.entryName(next) ?? (entityType.open ? next : undefined))
      : undefined;
  if (named && entry === undefined) return unknown(entityType.one, next, entityType.entryNames());
  const name = rest.slice(named ? 1 : 0).join(".");
  const field = name === "" ? entityType.main : entityType.member(name);
  return field ? { field, entry } : `this ${entityType.one} has ${unknown("field", name, entityType.memberNames())}`;
}

export function readTarget(cursor: DocCursor, vocabulary: Vocabulary): Target | undefined {
  const path = cursor.text();
  const target = path === undefined ? undefined : findTarget(path, vocabulary);
  return typeof target === "string" ? cursor.fail(target) : target;
}

/** The one spelling under which a target is stored. */
export function targetPath({ field, entry }: Target): string {
  return field.entityType.kind === "character"
    ? field.key
    : [field.entityType.key, entry ?? [], field.key].flat().join(".");
}
