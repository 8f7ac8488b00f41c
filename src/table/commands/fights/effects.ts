import { passQuietRound } from "../../../combat/quiet-round.ts";
import { renderValue } from "../../../formula/explain/render.ts";
import { isMap } from "../../../game/document/data.ts";
import { labelOf } from "../../../game/model/about.ts";
import { startEffect, stopEffect } from "../../../rules/state/effects.ts";
import { readPartOfSheet } from "../../sheets/sheet-check.ts";
import { withLoadedActors } from "../../state/loaded-actors.ts";
import { valueAt } from "../../state/patch.ts";
import type { Handlers } from "../../transaction.ts";

export const EFFECTS: Handlers<"effect.add" | "effect.remove" | "round.pass"> = {
  "effect.add": (transaction, { actor, name, changes = {}, until }) =>
    withLoadedActors(transaction, (loaded) => {
      if (until && !loaded.fight?.find(loaded.actor(until.actor)))
        return "Only the turns of someone in a fight can be counted.";
      const bearer = loaded.actor(actor);
      if (until && !loaded.fight?.find(bearer)) return `${bearer.name} is not in the fight, so no turn would end it.`;
      const amounts = Object.entries(changes).flatMap(([change, add]) =>
        typeof add === "number" ? { change, add } : [],
      );
      if (amounts.length < Object.keys(changes).length) return "An effect changes a value by a number.";
      const read = readPartOfSheet(loaded.game, {
        effects: [{ name, ...(amounts.length > 0 && { modifiers: amounts }) }],
      });
      if (typeof read === "string") return read;
      const effect = valueAt(read, ["effects", "1"]);
      if (!isMap(effect)) return "An effect needs a name.";
      const clock = until && { whose: until.actor, until: until.at, turns: until.turns };
      startEffect(loaded.context, bearer, { ...effect, ...clock, name: String(effect.name) });
      const told = amounts.map(
        ({ change, add }) => `${labelOf(change.replaceAll(".", " "))} ${renderValue(add, true)}`,
      );
      if (told.length > 0) transaction.sayOf(actor, `: ${name} gives ${told.join(", ")}`);
      return undefined;
    }),

  "effect.remove": (transaction, { actor: id, effect: wanted }) =>
    withLoadedActors(transaction, (loaded) => {
      const actor = loaded.actor(id);
      const effect = actor.effects.find((it) => it.id === wanted || it.name === wanted);
      if (!effect) return "That effect has ended already.";
      stopEffect(loaded.context, actor, effect.name);
      return undefined;
    }),

  "round.pass": (transaction) =>
    withLoadedActors(transaction, (loaded) => {
      if (transaction.fight) return "In a fight, a round passes as each one ends their turn.";
      const everyone = Object.keys(transaction.state.actors).map((id) => loaded.actor(id));
      transaction.say("A round passes");
      passQuietRound(loaded.context, everyone);
      return undefined;
    }),
};
