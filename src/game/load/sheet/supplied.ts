// What formulas can read of a character without the game declaring it: its fight, and the sheets that everyone shares.

import { field } from "../../../formula/check/nodes.ts";
import { nameKey } from "../../../formula/suggest.ts";
import type { Native, Subject, Type } from "../../../formula/value.ts";
import { FLAG, NUMBER } from "../../../formula/value.ts";
import type { DocCursor } from "../../document/doc-cursor.ts";
import { labelOf, plainAbout } from "../../model/about.ts";
import type { Roles } from "../../model/roles.ts";
import type { Field } from "../../model/sheet/field.ts";
import type { Outside } from "../../model/sheet/sheet-kind.ts";
import type { Vocabulary } from "../../model/sheet/vocabulary.ts";
import { formulaOf } from "../formula.ts";
import { valueScope } from "./fields.ts";

/** Where nobody knows a distance, as without a map, everyone counts as near. */
const DISTANCE_BETWEEN: Native = {
  name: "distance",
  run: ([from, to]) => (from as Placed).distanceTo(to as Placed) ?? 0,
};

interface Placed extends Subject {
  distanceTo(other: Placed): number | undefined;
}

export function declareSupplied({ character, sheets }: Vocabulary): void {
  const supply = (key: string, type: Type, outside?: Outside): void => {
    const field = character.add("inner", plainAbout(key, labelOf(key)), type, []);
    field.outside = outside;
    character.suppliedSlots.set(nameKey(key), field);
  };
  supply("round", NUMBER, { kind: "round" });
  supply("out", FLAG);
  for (const kind of ["allies", "enemies"] as const) supply(kind, { kind: "list", shape: character }, { kind });
  for (const { key, shared } of sheets) if (shared) supply(key, character.type, { kind: "link", to: key });
  character.distance = DISTANCE_BETWEEN;
}

/** Runs last, when every formula has been read. */
export function completeSupplied(vocabulary: Vocabulary, roles: Roles, cursor: DocCursor): void {
  const { character } = vocabulary;
  const out = character.supplied("out");
  if (out) {
    const node = field(valueScope(vocabulary, character).it, roles.out);
    if (readersOf(out).has(roles.out)) cursor.get("out").failKey("'out' cannot be worked out from itself");
    else out.formula = formulaOf(node);
    vocabulary.link(roles.out, out);
  }
  for (const slot of character.suppliedSlots.values()) {
    if (!slot.outside || slot.outside.kind === "link") continue;
    for (const reader of readersOf(slot)) reader.isVolatile = true;
  }
  // A maximum that is read from another sheet can move while this one is not loaded, so its track keeps its level.
  for (const slot of character.fields)
    if (slot.outside) for (const reader of readersOf(slot)) reader.followsMax = false;
}

function readersOf(field: Field): Set<Field> {
  const found = new Set([field]);
  for (const each of found) for (const reader of each.readers) found.add(reader);
  return found;
}
