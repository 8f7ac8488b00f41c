import { checkResult } from "./check/check.ts";
import { emptyScope, type Scope } from "./check/scope.ts";
import type { Node } from "./check/tree.ts";
import { convert, describeType } from "./check/types.ts";
import { FormulaError } from "./error.ts";
import { readingOf } from "./explain/reading.ts";
import { Frame, type Tray } from "./run/frame.ts";
import { parseCommented } from "./syntax/parse.ts";
import type { Syntax } from "./syntax/syntax.ts";
import { warningsOf } from "./typed/misreadings.ts";
import { NUMBER, type Subject } from "./value.ts";

/** A formula that someone typed, read once so that it can be rolled or solved any number of times. */
export class Formula {
  private words: string | undefined = undefined;
  private doubts: readonly string[] | undefined = undefined;

  constructor(
    readonly text: string,
    /** Its trailing `# comment`, or "". */
    readonly comment: string,
    private readonly syntax: Syntax,
    readonly node: Node,
    readonly self: Subject | null,
    /** A person typed it, who may be used to another roller. */
    private readonly typed: boolean,
  ) {}

  /** How it was read, in words: "4d6, keep the highest 3". */
  get reading(): string {
    this.words ??= readingOf(this.syntax).reading;
    return this.words;
  }

  /** What it allows but probably does not mean. */
  get warnings(): readonly string[] {
    this.doubts ??= warningsOf(this.text, this.syntax, this.typed);
    return this.doubts;
  }
}

/** With a game's `scope`, the formula can use that game's dice and tables, and the numbers of `self`. */
export function readFormula(
  text: string,
  scope: Scope = plainScope(),
  self: Subject | null = null,
  typed = false,
): Formula {
  if (typeof text !== "string") throw new FormulaError('A formula must be text, such as "2d6 + 3".');
  const { syntax, comment } = parseCommented(text);
  const result = checkResult(syntax, scope);
  const isEntry = result.type.kind === "subject" && result.type.shape.main !== undefined;
  const node = isEntry ? convert(result, NUMBER, scope, syntax.at) : result;
  if (node.type.kind !== "number" && node.type.kind !== "flag") {
    throw new FormulaError(`This gives ${describeType(node.type)}, where a number is needed.`, syntax.at);
  }
  return new Formula(text, comment, syntax, node, self, typed);
}

/** A game's scope expects its character in local 0. */
export function frameFor({ self }: Formula, tray: Tray): Frame {
  return new Frame(tray, self, self === null ? [] : [self]);
}

const EMPTY = emptyScope();

/** Only the count of locals ever changes, so the rest is shared. */
function plainScope(): Scope {
  const { names, tables, noDice, roller, purpose } = EMPTY;
  return { names, tables, locals: { count: 0 }, noDice, roller, purpose };
}
