import { requireDice } from "../formula/check-types.ts";
import { FormulaError } from "../formula/error.ts";
import type { Names, Scope } from "../formula/scope.ts";
import type { Node } from "../formula/tree.ts";
import { NUMBER } from "../formula/value.ts";
import { LIMITS } from "./limits.ts";
import type { Part } from "./part.ts";
import { Roll } from "./roll.ts";
import { type GameScope, seenBy } from "./scope.ts";

/** A game's own dice. Each mention is written out in place, so it is a fresh roll that reads its own roller. */
export function diceNames(dice: Part): Names {
  return {
    prefix: "dice",
    find(name: string, scope: Scope, at: number): Node | undefined {
      const part = dice.get(name);
      if (!part.present) return undefined;
      requireDice(scope, at);
      const outer = scope as GameScope;
      const id = `dice.${part.key}`;
      if (outer.inside.includes(id))
        throw new FormulaError(`'${part.key}' cannot roll itself; to roll again, use !`, at);
      if (outer.inside.length > LIMITS.reactionDepth) {
        throw new FormulaError(`dice are limited to ${LIMITS.reactionDepth} inside one another`, at);
      }
      const roll = new Roll({ ...seenBy(outer, outer.self), inside: [...outer.inside, id] });
      const total = roll.readDice(part.isMap ? part.need("roll") : part, (node) => node);
      roll.readFlags(part.get("flags"));
      const label = part.get("label").text();
      return label === undefined ? roll.around(total) : { kind: "label", type: NUMBER, label, of: roll.around(total) };
    },
    list: (): readonly string[] => dice.pairs().map(({ key }) => key),
  };
}
