import { readAction } from "./actions.ts";
import { readCosts } from "./costs.ts";
import { readReactions } from "./events.ts";
import { KEYS } from "./keys.ts";
import { readModifiers } from "./modifiers.ts";
import type { Part } from "./part.ts";
import { frameScope } from "./scope.ts";
import type { Shape, Traits } from "./shape.ts";
import { entryParts, type ShapeSource } from "./shapes.ts";
import { readFieldsOf } from "./thing-data.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** The third pass: what each entry is, and what it and its shape do for a character. */
export function readEntries({ shape, part, entries }: ShapeSource, vocabulary: Vocabulary): void {
  readTraits(shape.traits, part, shape, vocabulary);
  if (shape.kind === "list") shape.costs = readCosts(part.get("cost"), frameScope(vocabulary, shape));
  for (const { name, part: given } of entryParts(entries)) {
    const entry = shape.entry(name.text() ?? "");
    if (!entry) continue;
    entry.data = readFieldsOf(shape, entry.key, given, vocabulary, "game", KEYS.entry);
    readTraits(entry.traits, given, shape, vocabulary);
    const sole = given.get("action");
    if (!sole.present) continue;
    const action = readAction(sole, entry.key, shape, vocabulary);
    entry.traits.actions.push({ ...action, text: action.text || entry.text });
  }
}

function readTraits(traits: Traits, part: Part, shape: Shape, vocabulary: Vocabulary): void {
  traits.modifiers.push(...readModifiers(part.get("modifiers"), shape, vocabulary));
  traits.reactions.push(...readReactions(part.get("reactions"), shape, vocabulary));
  for (const action of part.get("actions").pairs())
    traits.actions.push(readAction(action, action.key, shape, vocabulary));
}
