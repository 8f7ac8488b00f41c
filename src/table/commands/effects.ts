import { passQuietRound } from "../../combat/quiet-round.ts";
import { renderValue } from "../../formula/render.ts";
import { labelOf } from "../../game/about.ts";
import { isMap } from "../../game/data.ts";
import { startEffect, stopEffect } from "../../rules/effects.ts";
import type { Handlers } from "../draft.ts";
import { valueAt } from "../patch.ts";
import { readPartOfSheet } from "../sheet-check.ts";
import { staged } from "../stage.ts";

export const EFFECTS: Handlers<"effect.add" | "effect.remove" | "round.pass"> = {
  "effect.add": (draft, { actor, name, changes = {}, until }) =>
    staged(draft, (stage) => {
      if (until && !stage.fight?.find(stage.actor(until.actor)))
        return "Only the turns of someone in a fight can be counted.";
      const bearer = stage.actor(actor);
      if (until && !stage.fight?.find(bearer)) return `${bearer.name} is not in the fight, so no turn would end it.`;
      const amounts = Object.entries(changes).flatMap(([change, add]) =>
        typeof add === "number" ? { change, add } : [],
      );
      if (amounts.length < Object.keys(changes).length) return "An effect changes a value by a number.";
      const read = readPartOfSheet(stage.game, {
        effects: [{ name, ...(amounts.length > 0 && { modifiers: amounts }) }],
      });
      if (typeof read === "string") return read;
      const effect = valueAt(read, ["effects", "1"]);
      if (!isMap(effect)) return "An effect needs a name.";
      const clock = until && { whose: until.actor, until: until.at, turns: until.turns };
      startEffect(stage.scene, bearer, { ...effect, ...clock, name: String(effect.name) });
      const told = amounts.map(
        ({ change, add }) => `${labelOf(change.replaceAll(".", " "))} ${renderValue(add, true)}`,
      );
      if (told.length > 0) draft.sayOf(actor, `: ${name} gives ${told.join(", ")}`);
      return undefined;
    }),

  "effect.remove": (draft, { actor: id, effect: wanted }) =>
    staged(draft, (stage) => {
      const actor = stage.actor(id);
      const effect = actor.effects.find((it) => it.id === wanted || it.name === wanted);
      if (!effect) return "That effect has ended already.";
      stopEffect(stage.scene, actor, effect.name);
      return undefined;
    }),

  "round.pass": (draft) =>
    staged(draft, (stage) => {
      if (draft.state.fight) return "In a fight, a round passes as each one ends their turn.";
      const everyone = Object.keys(draft.state.actors).map((id) => stage.actor(id));
      draft.say("A round passes");
      passQuietRound(stage.scene, everyone);
      return undefined;
    }),
};
