import { sameName } from "../../formula/suggest.ts";
import { atOnce } from "../../game/load/in-steps.ts";
import type { Game } from "../../game/model/game.ts";
import { EVENTS } from "../../game/model/play/event.ts";
import { stopTimedEffects } from "../../rules/state/effects.ts";
import { raiseEvent } from "../../rules/steps/events.ts";
import { writeRecap } from "../pages/recap.ts";
import { workOutRuleChange } from "../rules/new-rules.ts";
import { playersRules } from "../rules/players-rules.ts";
import { optionChanges } from "../rules/rule-change.ts";
import { gameOf } from "../rules/rules.ts";
import { prepared } from "../setup.ts";
import { missingSheets } from "../sheets/sheet-kinds.ts";
import { withLoadedActors } from "../state/loaded-actors.ts";
import { isFighting } from "../state/scenes.ts";
import type { Handlers, Transaction } from "../transaction.ts";

export const SETTINGS: Handlers<"table.set" | "table.night" | "table.rules" | "notice.dismiss"> = {
  "table.set"(transaction, { name, allowsTypedDice }) {
    const was = transaction.state;
    transaction.assign([], { name, allowsTypedDice });
    if (transaction.state.name !== was.name) transaction.say(`The table is now called “${name}”`);
    if (transaction.state.allowsTypedDice !== was.allowsTypedDice)
      transaction.say(`Typed dice are ${allowsTypedDice ? "on" : "off"}`);
    return undefined;
  },

  "table.night": (transaction) =>
    withLoadedActors(transaction, (loaded) => {
      writeRecap(transaction);
      transaction.set(["night"], transaction.state.night + 1);
      transaction.say(`Game night ${transaction.state.night} begins`);
      for (const id of Object.keys(transaction.state.actors)) {
        loaded.context.begin();
        // A fight that was left unfinished goes on where it stopped.
        if (!Object.values(transaction.state.fights).some((fight) => isFighting(fight, id)))
          stopTimedEffects(loaded.context, loaded.actor(id));
        raiseEvent(loaded.context, loaded.actor(id), EVENTS.game_night);
      }
      return undefined;
    }),

  "table.rules"(transaction, command) {
    const { added } = command;
    const { cache } = transaction.start;
    const before = transaction.state.rules;
    const { rules, sheets } = atOnce(workOutRuleChange(transaction.start, command));
    cache.ruleChange = undefined;
    if (typeof rules === "string") return rules;
    const game = gameOf(rules);
    transaction.set(["rules"], rules);
    for (const [id, data] of sheets) transaction.set(["actors", id, "data"], data);
    for (const record of missingSheets(game, Object.values(transaction.state.actors), transaction.state.scene))
      transaction.create("actors", record);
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

/** Adds only the encounters that are new in this version. The GM may have changed or removed the older ones. */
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
