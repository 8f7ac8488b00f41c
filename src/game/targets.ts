import { unknown } from "../formula/suggest.ts";
import type { Field } from "./field.ts";
import type { Part } from "./part.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** A field of the character, of one entry, or of every thing of a shape. */
export interface Target {
  readonly field: Field;
  readonly entry: string | undefined;
}

/** Reads `speed`, `Wits`, `Wits.bonus`, `attributes.bonus` or `attributes.Wits.bonus`, or says why not. */
export function findTarget(path: string, vocabulary: Vocabulary): Target | string {
  const { character } = vocabulary;
  const [head = "", ...rest] = path.split(".");
  const own = character.member(head);
  const isEntry = own?.kind === "inner" && own.type.kind === "subject";
  if (own && own.kind !== "inner" && rest.length === 0) return { field: own, entry: undefined };
  const shape = own?.of ?? vocabulary.shape(head);
  if (!shape) return unknown("value", head, character.memberNames());
  const [next = ""] = rest;
  const named = !isEntry && !shape.member(next) && next !== "" && (shape.entry(next) || shape.open || rest.length > 1);
  const entry = isEntry ? own.key : named ? (shape.entryName(next) ?? (shape.open ? next : undefined)) : undefined;
  if (named && entry === undefined) return unknown(shape.one, next, shape.entryNames());
  const name = rest.slice(named ? 1 : 0).join(".");
  const field = name === "" ? shape.main : shape.member(name);
  return field ? { field, entry } : `this ${shape.one} has ${unknown("field", name, shape.memberNames())}`;
}

export function readTarget(part: Part, vocabulary: Vocabulary): Target | undefined {
  const path = part.text();
  const target = path === undefined ? undefined : findTarget(path, vocabulary);
  return typeof target === "string" ? part.fail(target) : target;
}

/** The one spelling under which a target is stored. */
export function targetPath({ field, entry }: Target): string {
  return field.shape.kind === "character" ? field.key : [field.shape.key, entry ?? [], field.key].flat().join(".");
}
