import type { Names, Scope } from "../../../formula/check/scope.ts";
import type { Node } from "../../../formula/check/tree.ts";
import { requireDice } from "../../../formula/check/types.ts";
import { FormulaError } from "../../../formula/error.ts";
import { NUMBER } from "../../../formula/value.ts";
import type { DocCursor } from "../../document/doc-cursor.ts";
import { LIMITS } from "../../limits.ts";
import { type GameScope, seenBy } from "../scope.ts";
import { RollBuilder } from "./roll-builder.ts";

/** A game's own dice. Each mention is written out in place, so it is a fresh roll that reads its own roller. */
export function diceNames(dice: DocCursor): Names {
  return {
    prefix: "dice",
    find(name: string, scope: Scope, at: number): Node | undefined {
      const cursor = dice.get(name);
      if (!cursor.present) return undefined;
      requireDice(scope, at);
      const outer = scope as GameScope;
      const id = `dice.${cursor.key}`;
      if (outer.inside.includes(id))
        throw new FormulaError(`'${cursor.key}' cannot roll itself; to roll again, use !`, at);
      if (outer.inside.length > LIMITS.reactionDepth) {
        throw new FormulaError(`dice are limited to ${LIMITS.reactionDepth} inside one another`, at);
      }
      const roll = new RollBuilder({ ...seenBy(outer, outer.self), inside: [...outer.inside, id] });
      const total = roll.readDice(cursor.isMap ? cursor.need("roll") : cursor, (node) => node);
      roll.readFlags(cursor.get("flags"));
      const label = cursor.get("label").text();
      return label === undefined ? roll.around(total) : { kind: "label", type: NUMBER, label, of: roll.around(total) };
    },
    list: (): readonly string[] => dice.pairs().map(({ key }) => key),
  };
}
