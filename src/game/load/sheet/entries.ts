import type { DocCursor } from "../../document/doc-cursor.ts";
import { KEYS } from "../../document/keys.ts";
import type { EntityType, Traits } from "../../model/sheet/entity-type.ts";
import type { Vocabulary } from "../../model/sheet/vocabulary.ts";
import type { InSteps } from "../in-steps.ts";
import { readAction } from "../play/actions.ts";
import { readCosts } from "../play/costs.ts";
import { readReactions } from "../play/events.ts";
import { frameScope } from "../scope.ts";
import { completeDeck } from "./decks.ts";
import { type EntitySource, entryCursors } from "./entity-types.ts";
import { readFieldsOf } from "./instance-data.ts";
import { readModifiers } from "./modifiers.ts";
import { readingSheet } from "./sheet-kinds.ts";

/** The third pass: what each entry is, and what it and its group or list do for a character. */
export function* readEntries(
  { entityType, cursor, entries, sheet }: EntitySource,
  vocabulary: Vocabulary,
): InSteps<void> {
  readingSheet(vocabulary, sheet, () => readTraits((sheet ?? entityType).traits, cursor, entityType, vocabulary));
  if (entityType.kind === "list") entityType.costs = readCosts(cursor.get("cost"), frameScope(vocabulary, entityType));
  for (const { name, cursor: given } of entryCursors(entries)) {
    yield;
    const entry = entityType.entry(name.text() ?? "");
    if (!entry) continue;
    entry.data = readFieldsOf(entityType, entry.key, given, vocabulary, "game", KEYS.entry);
    readTraits(entry.traits, given, entityType, vocabulary);
    const sole = given.get("action");
    if (!sole.present) continue;
    const action = readAction(sole, entry.key, entityType, vocabulary);
    entry.traits.actions.push({ ...action, text: action.text || entry.text });
  }
  completeDeck(entityType, cursor.get("deck"));
}

function readTraits(traits: Traits, cursor: DocCursor, entityType: EntityType, vocabulary: Vocabulary): void {
  traits.modifiers.push(...readModifiers(cursor.get("modifiers"), entityType, vocabulary));
  traits.reactions.push(...readReactions(cursor.get("reactions"), entityType, vocabulary));
  for (const action of cursor.get("actions").pairs())
    traits.actions.push(readAction(action, action.key, entityType, vocabulary));
}
