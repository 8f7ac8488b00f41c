import { sameName } from "../../formula/suggest.ts";
import type { Doc } from "../../game/document/doc.ts";
import { LIMITS } from "../../game/limits.ts";
import type { Game } from "../../game/model/game.ts";
import { EVENTS } from "../../game/model/play/event.ts";
import { stopTimedEffects } from "../../rules/state/effects.ts";
import { saveActor } from "../../rules/state/save.ts";
import { raiseEvent } from "../../rules/steps/events.ts";
import { markOwn } from "../rules/own-rules.ts";
import { changedRules, optionChanges } from "../rules/rule-change.ts";
import { gameOf, isRuleFault, playersRules, problemsText } from "../rules/rules.ts";
import { prepared } from "../setup.ts";
import { cachedActor } from "../state/actor-cache.ts";
import { withLoadedActors } from "../state/loaded-actors.ts";
import { isSame } from "../state/patch.ts";
import type { Handlers, Transaction } from "../transaction.ts";

export const SETTINGS: Handlers<"table.set" | "table.night" | "table.rules" | "notice.dismiss"> = {
  "table.set"(transaction, { name, allowsTypedDice, gmNotes }) {
    const was = transaction.state;
    transaction.assign([], { name, allowsTypedDice, gmNotes });
    if (transaction.state.name !== was.name) transaction.say(`The table is now called “${name}”`);
    if (transaction.state.allowsTypedDice !== was.allowsTypedDice)
      transaction.say(`Typed dice are ${allowsTypedDice ? "on" : "off"}`);
    return undefined;
  },

  "table.night": (transaction) =>
    withLoadedActors(transaction, (loaded) => {
      transaction.set(["night"], transaction.state.night + 1);
      transaction.say(`Game night ${transaction.state.night} begins`);
      for (const id of Object.keys(transaction.state.actors)) {
        loaded.context.begin();
        // A fight that was left unfinished goes on where it stopped.
        if (transaction.state.fight?.combatants[id]?.gone !== false) stopTimedEffects(loaded.context, loaded.actor(id));
        raiseEvent(loaded.context, loaded.actor(id), EVENTS.game_night);
      }
      return undefined;
    }),

  "table.rules"(transaction, { doc: text, options, added }) {
    const doc = text === undefined ? undefined : parseDoc(text);
    if (doc === null) return "That is not a game that Rulewright has read.";
    const before = transaction.state.rules;
    const changed = changedRules(before, doc && added ? markOwn(gameOf(before).doc, doc) : doc, options);
    if (!changed.ok) return problemsText(changed.problems);
    const rules = changed.value;
    const game = gameOf(rules);
    transaction.set(["rules"], rules);
    if (rules.doc !== before.doc) refitSheets(transaction, gameOf(before), game);
    prepareNewEncounters(transaction, gameOf(before), game);
    const news = added ? `Added to the game: ${added}` : `The table now plays a new version of the rules: ${game.name}`;
    if (playersRules(rules).doc !== playersRules(before).doc) transaction.say(news);
    else if (rules.doc !== before.doc) transaction.sayToGm(news);
    for (const change of optionChanges(gameOf(before), game)) transaction.say(`Option changed. ${change}`);
    return undefined;
  },

  "notice.dismiss"(transaction, { notice }) {
    transaction.set(["notices", notice]);
    return undefined;
  },
};

/** Edits go by the new version's names, so whatever it renames or reshapes is stored that way from now on. */
function refitSheets(transaction: Transaction, before: Game, after: Game): void {
  for (const [id, { data }] of Object.entries(transaction.state.actors)) {
    try {
      const [was, now] = [before, after].map((game) => saveActor(cachedActor(game, id, data)));
      if (!isSame(was, now)) transaction.set(["actors", id, "data"], now);
    } catch (error) {
      // A sheet that the rules cannot load is kept as it is.
      if (!isRuleFault(error)) throw error;
    }
  }
}

/** One that the old version had too is the GM's by now, who may have changed or removed it. */
function prepareNewEncounters(transaction: Transaction, before: Game, after: Game): void {
  const known = [
    ...before.encounters.map(({ label }) => label),
    ...Object.values(transaction.state.encounters).map(({ name }) => name),
  ];
  for (const encounter of after.encounters) {
    if (!known.some((name) => sameName(name, encounter.label)))
      transaction.create("encounters", prepared(encounter, after));
  }
}

function parseDoc(text: string): Doc | null {
  try {
    const doc: unknown = JSON.parse(text);
    return isDoc(doc, LIMITS.nesting) ? doc : null;
  } catch {
    return null;
  }
}

function isDoc(value: unknown, depth: number): value is Doc {
  const { kind, text, source = "", items, pairs } = Object(value);
  if (kind === "text") return typeof text === "string" && typeof source === "string";
  if (depth === 0) return false;
  if (kind === "list") return Array.isArray(items) && items.every((item) => isDoc(item, depth - 1));
  const isPair = (pair: unknown): boolean =>
    typeof Object(pair).key === "string" && isDoc(Object(pair).value, depth - 1);
  return kind === "map" && Array.isArray(pairs) && pairs.every(isPair);
}
