import { rollMethod, rollsDice } from "../../../character/methods.ts";
import { sameName } from "../../../formula/suggest.ts";
import { loadActor } from "../../../rules/state/load.ts";
import { withLoadedActors } from "../../state/loaded-actors.ts";
import type { Handlers } from "../../transaction.ts";

export const METHODS: Handlers<"method.roll"> = {
  "method.roll": (transaction, { method: name }) =>
    withLoadedActors(transaction, ({ game, context }) => {
      const method = game.methods.find((each) => sameName(each.key, name) && rollsDice(each));
      if (!method) return `This game has no way of rolling a character called “${name}”.`;
      transaction.say(`${method.for.about.label} for a new character: `, method.label);
      for (const note of context.collect(() => rollMethod(context, loadActor(game, "", {}), method))) {
        if (note.kind === "roll") transaction.notes.push({ kind: "dice", formula: note.label, working: note.working });
      }
      return undefined;
    }),
};
