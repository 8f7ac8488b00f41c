import { rollMethod, rollsDice } from "../../character/methods.ts";
import { sameName } from "../../formula/suggest.ts";
import { loadActor } from "../../rules/load.ts";
import type { Handlers } from "../draft.ts";
import { staged } from "../stage.ts";

export const METHODS: Handlers<"method.roll"> = {
  "method.roll": (draft, { method: name }) =>
    staged(draft, ({ game, scene }) => {
      const method = game.methods.find((each) => sameName(each.key, name) && rollsDice(each));
      if (!method) return `This game has no way of rolling a character called “${name}”.`;
      draft.say(`${method.for.about.label} for a new character: `, method.label);
      for (const note of scene.collect(() => rollMethod(scene, loadActor(game, "", {}), method))) {
        if (note.kind === "roll") draft.notes.push({ kind: "dice", formula: note.label, working: note.working });
      }
      return undefined;
    }),
};
