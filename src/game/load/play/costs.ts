import { FLAG, NUMBER } from "../../../formula/value.ts";
import type { DocCursor } from "../../document/doc-cursor.ts";
import { KEYS } from "../../document/keys.ts";
import { BEFORE, type Cost, type Requirement } from "../../model/play/cost.ts";
import type { Spot } from "../../model/play/step.ts";
import { Field } from "../../model/sheet/field.ts";
import { formulaOf, readFormula, readNode, readWords } from "../formula.ts";
import { type GameScope, withoutDice } from "../scope.ts";

export function readRequirements(list: DocCursor, scope: GameScope): Requirement[] {
  return list.items().map((cursor) => readRequirement(cursor.isMap ? cursor.only(KEYS.requirement) : cursor, scope));
}

export function readRequirement(cursor: DocCursor, scope: GameScope): Requirement {
  const test = readFormula<boolean>(cursor.isMap ? cursor.need("require") : cursor, withoutDice(scope, BEFORE), FLAG);
  const message = cursor.get("message");
  return { test, message: message.present ? readWords(message, scope) : [`This needs ${test.text}.`] };
}

export function readCosts(section: DocCursor, scope: GameScope): Cost[] {
  return section.pairs().flatMap((cursor) => {
    const spot = readSpot(cursor.keyPart(), scope, true);
    const amount = readFormula<number>(cursor, withoutDice(scope, BEFORE), NUMBER);
    const free = amount.node.kind === "constant" && amount.node.value === 0;
    return spot && !free ? { ...spot, amount } : [];
  });
}

/** A field that steps may change, such as `target.health`. */
export function readSpot(cursor: DocCursor, scope: GameScope, numeric: boolean): Spot | undefined {
  const before = cursor.problems.count;
  const node = readNode(cursor, withoutDice(scope, "this names what is changed"), numeric ? NUMBER : undefined);
  if (node.kind === "field" && node.slot instanceof Field && !node.slot.holds) {
    const through = node.of.kind === "field" ? node.of.slot : undefined;
    if (through instanceof Field && through.mentions) {
      cursor
        .forgiving()
        .fail(`'${through.key}' only mentions an entry, which cannot be changed; add 'gives: yes' to it`);
    }
    if (node.slot.kind === "field" || node.slot.kind === "track") return { of: formulaOf(node.of), field: node.slot };
  }
  if (node.kind === "constant" && cursor.problems.count > before) return undefined;
  return cursor.fail(`only a track or a field can be changed, and '${cursor.text()}' is neither`);
}
