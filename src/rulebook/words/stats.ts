// What a sheet or an entry has, as a stat block sets it.

import { FormulaError } from "../../formula/error.ts";
import { sameName } from "../../formula/suggest.ts";
import type { DataMap } from "../../game/document/data.ts";
import type { DocCursor } from "../../game/document/doc-cursor.ts";
import type { EntityType } from "../../game/model/sheet/entity-type.ts";
import type { Field } from "../../game/model/sheet/field.ts";
import { RuleError } from "../../rules/errors.ts";
import { loadActor } from "../../rules/state/load.ts";
import type { Line } from "../article.ts";
import { shown, signed } from "../format.ts";
import { inSentence } from "./english.ts";
import type { Phrases } from "./phrases.ts";
import { plain } from "./plain.ts";

/** The fields that `cursor` gives a thing of this type, each with its label. */
export function statsOf(type: EntityType, cursor: DocCursor, say: Phrases): Line[] {
  if (!cursor.isMap) return type.main && cursor.present ? [{ label: type.main.label, text: plain(cursor) }] : [];
  return cursor.pairs().flatMap((given) => {
    const field = type.member(given.key);
    return field && field !== type.name ? { label: field.label, text: statOf(field, given, say) } : [];
  });
}

/** The entries of a group, or the things in a list, as in "Climb 2 (trained)" and "Torch × 3". */
export function thingsOf(type: EntityType, given: DocCursor, say: Phrases): string[] {
  return type.kind === "group"
    ? given.pairs().map((entry) => thingOf(type, entry.key, entry, say))
    : given.items().map((it) => (it.isMap ? thingOf(type, it.get("name").text() ?? "", it, say) : plain(it)));
}

/** The group or list that a field of a sheet is filled from. */
export function kindHeldIn(field: Field, { game }: Phrases): EntityType | undefined {
  return field.holds ? field.of : game.vocabulary.groups.find(({ key }) => key === field.key);
}

/** The numbers that `fields` come to on a ready-made sheet. */
export function workedOut(sheet: DataMap, fields: readonly Field[], { game }: Phrases): Line[] {
  try {
    const actor = loadActor(game, "", sheet);
    return fields
      .filter((field) => actor.applies(field))
      .map((field) => ({
        label: field.label,
        text: withUnit((field.signed ? signed : shown)(actor.number(field)), field),
      }));
  } catch (error) {
    // The sheet itself says what is wrong with it. The book still has all that its author gave.
    if (error instanceof RuleError || error instanceof FormulaError) return [];
    throw error;
  }
}

function statOf(field: Field, given: DocCursor, say: Phrases): string {
  const kind = kindHeldIn(field, say);
  if (kind) return thingsOf(kind, given, say).join(", ");
  const isFormula =
    given.doc?.kind === "text" && ["dice", "number"].includes(field.type.kind) && /[(_]/.test(given.doc.text);
  return withUnit(isFormula ? say.value(given) : plain(given), field);
}

function withUnit(text: string, { unit }: Field): string {
  return unit ? `${text}\u00a0${unit}` : text;
}

function thingOf(type: EntityType, written: string, cursor: DocCursor, say: Phrases): string {
  const name = type.entryName(written) ?? written;
  if (!cursor.isMap) return `${name} ${plain(cursor)}`.trim();
  const head = [name];
  const details: string[] = [];
  for (const given of cursor.pairs()) {
    const field = type.member(given.key);
    if (!field || field === type.name) continue;
    const [label, text] = [inSentence(field.label), statOf(field, given, say).replace(/[()]/g, "")];
    if (type.kind === "group" && field === type.main) head.push(text);
    else if (sameName(field.key, "quantity")) head.push(`×\u00a0${text}`);
    else if (field.type.kind === "flag") details.push(given.flag() ? label : `not ${label}`);
    else details.push(["number", "dice", "list"].includes(field.type.kind) ? `${label} ${text}` : text);
  }
  return details.length > 0 ? `${head.join(" ")} (${details.join(", ")})` : head.join(" ");
}
