import { FLAG, NUMBER } from "../formula/value.ts";
import { Field } from "./field.ts";
import { type Formula, formulaOf, readFormula, readNode, readWords, type Words } from "./formula.ts";
import { KEYS } from "./keys.ts";
import type { Part } from "./part.ts";
import { type GameScope, withoutDice } from "./scope.ts";
import type { Spot } from "./step.ts";

export interface Requirement {
  readonly test: Formula<boolean>;
  readonly message: Words;
}

/** Taken from a track that goes down, and added to one that goes up. */
export interface Cost extends Spot {
  readonly amount: Formula<number>;
}

export const BEFORE = "this is settled before anything is rolled";

export function readRequirements(list: Part, scope: GameScope): Requirement[] {
  return list.items().map((part) => readRequirement(part.isMap ? part.only(KEYS.requirement) : part, scope));
}

export function readRequirement(part: Part, scope: GameScope): Requirement {
  const test = readFormula<boolean>(part.isMap ? part.need("require") : part, withoutDice(scope, BEFORE), FLAG);
  const message = part.get("message");
  return { test, message: message.present ? readWords(message, scope) : [`This needs ${test.text}.`] };
}

export function readCosts(section: Part, scope: GameScope): Cost[] {
  return section.pairs().flatMap((part) => {
    const spot = readSpot(part.keyPart(), scope, true);
    const amount = readFormula<number>(part, withoutDice(scope, BEFORE), NUMBER);
    const free = amount.node.kind === "constant" && amount.node.value === 0;
    return spot && !free ? { ...spot, amount } : [];
  });
}

/** A field that steps may change, such as `target.health`. */
export function readSpot(part: Part, scope: GameScope, numeric: boolean): Spot | undefined {
  const before = part.problems.count;
  const node = readNode(part, withoutDice(scope, "this names what is changed"), numeric ? NUMBER : undefined);
  if (node.kind === "field" && node.slot instanceof Field && !node.slot.holds) {
    const through = node.of.kind === "field" ? node.of.slot : undefined;
    if (through instanceof Field && through.mentions) {
      part.forgiving().fail(`'${through.key}' only mentions an entry, which cannot be changed; add 'gives: yes' to it`);
    }
    if (node.slot.kind === "field" || node.slot.kind === "track") return { of: formulaOf(node.of), field: node.slot };
  }
  if (node.kind === "constant" && part.problems.count > before) return undefined;
  return part.fail(`only a track or a field can be changed, and '${part.text()}' is neither`);
}
