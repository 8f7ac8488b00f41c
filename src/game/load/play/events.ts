import { sameName } from "../../../formula/suggest.ts";
import { FLAG } from "../../../formula/value.ts";
import type { DocCursor } from "../../document/doc-cursor.ts";
import { KEYS } from "../../document/keys.ts";
import { plainAbout } from "../../model/about.ts";
import { EVENTS, type Reaction } from "../../model/play/event.ts";
import type { EntityType } from "../../model/sheet/entity-type.ts";
import type { Vocabulary } from "../../model/sheet/vocabulary.ts";
import { readAbout } from "../about.ts";
import { readOptional } from "../formula.ts";
import { frameScope, withoutDice } from "../scope.ts";
import { namedParts } from "../sheet/modifiers.ts";
import { readInputs, readParameters } from "./inputs.ts";
import { readRoutine } from "./steps.ts";

export function declareEvents(section: DocCursor, vocabulary: Vocabulary): void {
  const { events } = vocabulary;
  for (const [key, index] of Object.entries(EVENTS)) events.push({ ...plainAbout(key), index, inputs: [] });
  for (const cursor of section.pairs()) {
    if (events.some(({ key }) => sameName(key, cursor.key)))
      cursor.failKey(`every game already has the event '${cursor.key}'`);
    const inputs = readParameters(cursor.only(KEYS.event).get("inputs"), vocabulary);
    events.push({ ...readAbout(cursor), index: events.length, inputs });
  }
}

export function readReactions(section: DocCursor, source: EntityType, vocabulary: Vocabulary): Reaction[] {
  return namedParts(section, KEYS.reaction, "on").flatMap(({ cursor, about }) => {
    const event = cursor.need("on").pick(vocabulary.events, "event");
    if (!event) return [];
    const { scope } = readInputs(event.inputs, { ...frameScope(vocabulary, source), purpose: about.label || "roll" });
    const when = readOptional<boolean>(cursor.get("when"), withoutDice(scope, "roll them in a step"), FLAG);
    return { ...about, event, when, routine: readRoutine(cursor.need("steps"), scope) };
  });
}
