import { isLurking } from "../../scenes/sighting.ts";
import { applyAmount, readAmount, refuseAmount } from "../../sheets/amounts.ts";
import { withLoadedActors } from "../../state/loaded-actors.ts";
import type { HandlerResult, Handlers, Transaction } from "../../transaction.ts";
import { EFFECTS } from "../fights/effects.ts";
import { ROLLS } from "../rolls/rolls.ts";

const NOBODY_CHOSEN = "Choose at least one.";

/** The GM does the same to several, as one line of the log and one step of undo. */
export const SEVERAL: Handlers<"several.act" | "several.harm" | "several.effect"> = {
  "several.act": (transaction, { actors, action }) =>
    forEach(transaction, actors, (actor) => ROLLS.act(transaction, { type: "act", actor, action, inputs: {} })),

  "several.effect": (transaction, { actors, name, ending }) =>
    forEach(transaction, actors, (actor) =>
      ending
        ? EFFECTS["effect.remove"](transaction, { type: "effect.remove", actor, effect: name })
        : EFFECTS["effect.add"](transaction, { type: "effect.add", actor, name }),
    ),

  "several.harm": (transaction, { actors, amount: typed, heal = false }) =>
    withLoadedActors(transaction, (loaded) => {
      const { health } = loaded.game.roles;
      if (!health) return "This game has no track for harm.";
      if (actors.length === 0) return NOBODY_CHOSEN;
      const amount = readAmount(loaded, typed, heal === health.goesUp);
      if (typeof amount === "string") return amount;
      if (actors.every((id) => isLurking(transaction.record(id)))) transaction.address("gm", []);
      for (const id of new Set(actors)) {
        const actor = loaded.actor(id);
        const refusal = refuseAmount(actor, health, amount.by);
        if (refusal === undefined) applyAmount(loaded, actor, health, amount.by);
        else if (amount.rolled) loaded.afterword.push(`${actor.name} is passed over. ${refusal}`);
        else return refusal;
      }
      return undefined;
    }),
};

/** It is refused only if every one of them is. */
function forEach(
  transaction: Transaction,
  actors: readonly string[],
  work: (actor: string) => HandlerResult,
): HandlerResult {
  const chosen = [...new Set(actors)];
  const reasons = chosen.flatMap((actor) => {
    const refusal = work(actor);
    if (refusal === undefined) return [];
    const reason = typeof refusal === "string" ? refusal : refusal.reason;
    transaction.sayToGm({ actor }, ` is passed over. ${reason}`);
    return reason;
  });
  return reasons.length === chosen.length ? (reasons[0] ?? NOBODY_CHOSEN) : undefined;
}
