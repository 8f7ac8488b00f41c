import { sameName } from "../../../formula/suggest.ts";
import { FLAG } from "../../../formula/value.ts";
import { docOf } from "../../document/doc.ts";
import { DocCursor } from "../../document/doc-cursor.ts";
import { KEYS } from "../../document/keys.ts";
import { Problems } from "../../document/problem.ts";
import { plainAbout } from "../../model/about.ts";
import type { GameFormula } from "../../model/formula.ts";
import { EVENTS, type Reaction } from "../../model/play/event.ts";
import type { EntityType } from "../../model/sheet/entity-type.ts";
import type { Vocabulary } from "../../model/sheet/vocabulary.ts";
import { readAbout } from "../about.ts";
import { readOptional, readWords } from "../formula.ts";
import { frameScope, withoutDice } from "../scope.ts";
import { namedParts } from "../sheet/modifiers.ts";
import { readCosts } from "./costs.ts";
import { readInputs, readParameters } from "./inputs.ts";
import { readRoutine } from "./steps.ts";

const ENEMY_MOVES = "enemy_moves";
/** Who moves, and how far away they are before and after. */
const MOVE_INPUTS = docOf({ mover: "enemy", before: "number", after: "number" });

export function declareEvents(section: DocCursor, vocabulary: Vocabulary): void {
  const { events } = vocabulary;
  for (const [key, index] of Object.entries(EVENTS)) events.push({ ...plainAbout(key), index, inputs: [] });
  for (const cursor of section.pairs()) {
    if (events.some(({ key }) => sameName(key, cursor.key)))
      cursor.failKey(`every game already has the event '${cursor.key}'`);
    const inputs = readParameters(cursor.only(KEYS.event).get("inputs"), vocabulary);
    events.push({ ...readAbout(cursor), index: events.length, inputs });
  }
  if (events.some(({ key }) => sameName(key, ENEMY_MOVES))) return;
  const inputs = readParameters(new DocCursor(MOVE_INPUTS, new Problems()), vocabulary);
  vocabulary.enemyMoves = { ...plainAbout(ENEMY_MOVES), index: events.length, inputs };
  events.push(vocabulary.enemyMoves);
}

export function readReactions(section: DocCursor, source: EntityType, vocabulary: Vocabulary): Reaction[] {
  return namedParts(section, KEYS.reaction, "on").flatMap(({ cursor, about }) => {
    const event = cursor.need("on").pick(vocabulary.events, "event");
    if (!event) return [];
    const { scope } = readInputs(event.inputs, { ...frameScope(vocabulary, source), purpose: about.label || "roll" });
    const condition = (key: string): GameFormula<boolean> | undefined =>
      readOptional(cursor.get(key), withoutDice(scope, "roll them in a step"), FLAG);
    const isAsked = cursor.get("ask").present;
    if (cursor.get("default").present && !isAsked) cursor.get("default").failKey("'default:' goes with 'ask:'");
    const ask = isAsked ? { question: readWords(cursor.get("ask"), scope), default: condition("default") } : undefined;
    const rules = { when: condition("when"), costs: readCosts(cursor.get("cost"), scope), ask };
    return { ...about, event, ...rules, routine: readRoutine(cursor.need("steps"), scope) };
  });
}
