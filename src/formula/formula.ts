import { checkResult } from "./check.ts";
import { describeType } from "./check-types.ts";
import { FormulaError } from "./error.ts";
import { Frame, type Tray } from "./frame.ts";
import { parseCommented } from "./parse.ts";
import { readingOf } from "./reading.ts";
import { emptyScope, type Scope } from "./scope.ts";
import type { Node } from "./tree.ts";
import type { Subject } from "./value.ts";

/** A formula that someone typed, read once so that it can be rolled or solved any number of times. */
export interface Formula {
  readonly text: string;
  /** How it was read, in words: "4d6, keep the highest 3". */
  readonly reading: string;
  /** What it allows but probably does not mean. */
  readonly warnings: readonly string[];
  /** Its trailing `# comment`, or "". */
  readonly comment: string;
  readonly node: Node;
  readonly self: Subject | null;
}

/** With a game's `scope`, the formula can use that game's dice and tables, and the numbers of `self`. */
export function readFormula(text: string, scope: Scope = emptyScope(), self: Subject | null = null): Formula {
  if (typeof text !== "string") throw new FormulaError('A formula must be text, such as "2d6 + 3".');
  const { syntax, comment } = parseCommented(text);
  const node = checkResult(syntax, scope);
  if (node.type.kind !== "number" && node.type.kind !== "flag") {
    throw new FormulaError(`This gives ${describeType(node.type)}, where a number is needed.`, syntax.at);
  }
  const { reading, warnings } = readingOf(syntax);
  return { text, reading, warnings, comment, node, self };
}

export function frameFor({ self }: Formula, tray: Tray): Frame {
  return new Frame(tray, self, []);
}
