import { sameName } from "../formula/suggest.ts";
import { FLAG } from "../formula/value.ts";
import { type About, plainAbout, readAbout } from "./about.ts";
import { type Formula, readOptional } from "./formula.ts";
import { type Parameter, readInputs, readParameters } from "./inputs.ts";
import { KEYS } from "./keys.ts";
import { namedParts } from "./modifiers.ts";
import type { Part } from "./part.ts";
import { frameScope, withoutDice } from "./scope.ts";
import type { Shape } from "./shape.ts";
import type { Routine } from "./step.ts";
import { readRoutine } from "./steps.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** The events that the engine raises, with their indexes. A game's own come after them. */
export const EVENTS = { turn: 0, turn_end: 1, round: 2, fight_start: 3, fight_end: 4, game_night: 5 } as const;

export interface GameEvent extends About {
  readonly index: number;
  readonly inputs: readonly Parameter[];
}

/** It runs with its source in local 0, then the event's inputs. */
export interface Reaction extends About {
  readonly event: GameEvent;
  readonly when: Formula<boolean> | undefined;
  readonly routine: Routine;
}

export function declareEvents(section: Part, vocabulary: Vocabulary): void {
  const { events } = vocabulary;
  for (const [key, index] of Object.entries(EVENTS)) events.push({ ...plainAbout(key), index, inputs: [] });
  for (const part of section.pairs()) {
    if (events.some(({ key }) => sameName(key, part.key)))
      part.failKey(`every game already has the event '${part.key}'`);
    const inputs = readParameters(part.only(KEYS.event).get("inputs"), vocabulary);
    events.push({ ...readAbout(part), index: events.length, inputs });
  }
}

export function readReactions(section: Part, source: Shape, vocabulary: Vocabulary): Reaction[] {
  return namedParts(section, KEYS.reaction, "on").flatMap(({ part, about }) => {
    const event = part.need("on").pick(vocabulary.events, "event");
    if (!event) return [];
    const { scope } = readInputs(event.inputs, { ...frameScope(vocabulary, source), purpose: about.label || "roll" });
    const when = readOptional<boolean>(part.get("when"), withoutDice(scope, "roll them in a step"), FLAG);
    return { ...about, event, when, routine: readRoutine(part.need("steps"), scope) };
  });
}
