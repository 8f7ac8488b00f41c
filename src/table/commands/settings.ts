import { sameName } from "../../formula/suggest.ts";
import type { Doc } from "../../game/doc.ts";
import { EVENTS } from "../../game/events.ts";
import type { Game } from "../../game/game.ts";
import { LIMITS } from "../../game/limits.ts";
import { stopTimedEffects } from "../../rules/effects.ts";
import { raiseEvent } from "../../rules/events.ts";
import { saveActor } from "../../rules/save.ts";
import type { Draft, Handlers } from "../draft.ts";
import { liveActor } from "../live.ts";
import { markOwn } from "../own-rules.ts";
import { isSame } from "../patch.ts";
import { changedRules, optionChanges } from "../rule-change.ts";
import { gameOf, isRuleFault, playersRules, problemsText } from "../rules.ts";
import { prepared } from "../setup.ts";
import { staged } from "../stage.ts";

export const SETTINGS: Handlers<"table.set" | "table.night" | "table.rules" | "notice.dismiss"> = {
  "table.set"(draft, { name, allowsTypedDice, gmNotes }) {
    const was = draft.state;
    draft.assign([], { name, allowsTypedDice, gmNotes });
    if (draft.state.name !== was.name) draft.say(`The table is now called “${name}”`);
    if (draft.state.allowsTypedDice !== was.allowsTypedDice)
      draft.say(`Typed dice are ${allowsTypedDice ? "on" : "off"}`);
    return undefined;
  },

  "table.night": (draft) =>
    staged(draft, (stage) => {
      draft.set(["night"], draft.state.night + 1);
      draft.say(`Game night ${draft.state.night} begins`);
      for (const id of Object.keys(draft.state.actors)) {
        stage.scene.begin();
        // A fight that was left unfinished goes on where it stopped.
        if (draft.state.fight?.combatants[id]?.gone !== false) stopTimedEffects(stage.scene, stage.actor(id));
        raiseEvent(stage.scene, stage.actor(id), EVENTS.game_night);
      }
      return undefined;
    }),

  "table.rules"(draft, { doc: text, options, added }) {
    const doc = text === undefined ? undefined : parseDoc(text);
    if (doc === null) return "That is not a game that Rulewright has read.";
    const before = draft.state.rules;
    const changed = changedRules(before, doc && added ? markOwn(gameOf(before).doc, doc) : doc, options);
    if (!changed.ok) return problemsText(changed.problems);
    const rules = changed.value;
    const game = gameOf(rules);
    draft.set(["rules"], rules);
    if (rules.doc !== before.doc) refitSheets(draft, gameOf(before), game);
    prepareNewEncounters(draft, gameOf(before), game);
    const news = added ? `Added to the game: ${added}` : `The table now plays a new version of the rules: ${game.name}`;
    if (playersRules(rules).doc !== playersRules(before).doc) draft.say(news);
    else if (rules.doc !== before.doc) draft.sayToGm(news);
    for (const change of optionChanges(gameOf(before), game)) draft.say(`Option changed. ${change}`);
    return undefined;
  },

  "notice.dismiss"(draft, { notice }) {
    draft.set(["notices", notice]);
    return undefined;
  },
};

/** Edits go by the new version's names, so whatever it renames or reshapes is stored that way from now on. */
function refitSheets(draft: Draft, before: Game, after: Game): void {
  for (const [id, { data }] of Object.entries(draft.state.actors)) {
    try {
      const [was, now] = [before, after].map((game) => saveActor(liveActor(game, id, data)));
      if (!isSame(was, now)) draft.set(["actors", id, "data"], now);
    } catch (error) {
      // A sheet that the rules cannot load is kept as it is.
      if (!isRuleFault(error)) throw error;
    }
  }
}

/** One that the old version had too is the GM's by now, who may have changed or removed it. */
function prepareNewEncounters(draft: Draft, before: Game, after: Game): void {
  const known = [
    ...before.encounters.map(({ label }) => label),
    ...Object.values(draft.state.encounters).map(({ name }) => name),
  ];
  for (const encounter of after.encounters) {
    if (!known.some((name) => sameName(name, encounter.label))) draft.create("encounters", prepared(encounter, after));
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
