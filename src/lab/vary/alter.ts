import { type Data, type DataMap, isMap, own } from "../../game/document/data.ts";
import { docOf } from "../../game/document/doc.ts";
import { DocCursor } from "../../game/document/doc-cursor.ts";
import { Problems } from "../../game/document/problem.ts";
import { readValue } from "../../game/load/sheet/instance-data.ts";
import { targetPath } from "../../game/load/sheet/targets.ts";
import type { Game } from "../../game/model/game.ts";
import type { Target } from "../../game/model/sheet/target.ts";
import { problemsText } from "../../table/rules/rules.ts";

/** A character with one number or choice changed, or why it cannot be. What the game works out is overridden. */
export function altered(game: Game, data: DataMap, target: Target, text: string): DataMap | string {
  const { field, entry } = target;
  const { entityType } = field;
  if (entityType.kind === "list" || !["number", "flag", "text"].includes(field.type.kind)) {
    return `${field.label} is not a number or a choice of the character's own.`;
  }
  if (field.sheet && data.sheet !== field.sheet.key)
    return `${field.label} is on the ${field.sheet.key}'s sheet, and not on the character's.`;
  const problems = new Problems();
  const value = readValue(field, new DocCursor(docOf(text), problems, field.key), game.vocabulary, "game");
  if (value === undefined || problems.count > 0)
    return `${field.label}: ${problemsText(problems.list()) || "give a value"}`;
  const entries =
    entityType.kind === "character" ? [undefined] : entry === undefined ? entityType.entryNames() : [entry];
  return entries.reduce((before: DataMap, name) => {
    const override = ["overrides", targetPath({ field, entry: name })];
    if (field.kind === "value") return put(before, override, value);
    const stored = name === undefined ? [field.key] : [entityType.key, name, field.key];
    return put(put(before, override, undefined), stored, value);
  }, data);
}

function put(map: DataMap, [key = "", ...rest]: readonly string[], value: Data | undefined): DataMap {
  const inner = own(map, key);
  return { ...map, [key]: rest.length === 0 ? value : put(isMap(inner) ? inner : {}, rest, value) };
}
