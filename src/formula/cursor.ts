import { FormulaError } from "./error.ts";
import type { Comparison } from "./syntax.ts";

const PASTED = /[^\t\n -~]/g;
const PLAIN: ReadonlyMap<string, string> = new Map([
  ...[..."−–—‐‑"].map((dash) => [dash, "-"] as const),
  ...[..."“”„"].map((quote) => [quote, '"'] as const),
  ["×", "*"],
  ["÷", "/"],
]);
const BLANK = /[\s\u200b]/;
const WORD = /[\p{L}_][\p{L}\p{M}\p{N}_]*/uy;
const NUMBER = /\d+(?:\.\d+)?|\.\d+/y;
const COMPARISON = /<=|>=|<>|!=|==|[=<>≤≥≠]/y;
const SPELLINGS: Readonly<Record<string, Comparison>> = { "==": "=", "<>": "!=", "≠": "!=", "≤": "<=", "≥": ">=" };

/** A place in the text of a formula. Only `skipBlanks` passes over spaces, since dice notation depends on them. */
export class Cursor {
  at = 0;
  comment = "";
  /** The text with pasted characters made plain, one for one, so that offsets hold. */
  private readonly plain: string;

  constructor(readonly text: string) {
    this.plain = text.replace(PASTED, (char) => PLAIN.get(char) ?? (BLANK.test(char) ? " " : char));
  }

  /** The next character, or "" at the end. */
  peek(ahead = 0): string {
    return this.plain.charAt(this.at + ahead);
  }

  /** Moves past spaces and comments, and gives the character after them. */
  skipBlanks(): string {
    for (;;) {
      const char = this.peek();
      if (char === " " || char === "\n" || char === "\t") this.at++;
      else if (char === "#") this.skipComment();
      else return char;
    }
  }

  take(char: string): boolean {
    if (this.peek() !== char) return false;
    this.at++;
    return true;
  }

  /** Takes what a sticky pattern matches here, or "". */
  match(pattern: RegExp): string {
    const found = this.look(pattern);
    this.at += found.length;
    return found;
  }

  nextWord(): string {
    return this.look(WORD);
  }

  number(): number | undefined {
    const at = this.at;
    const digits = this.match(NUMBER);
    if (digits === "") return undefined;
    const value = Number(digits);
    if (value > Number.MAX_SAFE_INTEGER) throw new FormulaError("This number is too large to work with exactly.", at);
    return value;
  }

  comparison(): Comparison | undefined {
    const found = this.match(COMPARISON);
    return found === "" ? undefined : (SPELLINGS[found] ?? (found as Comparison));
  }

  /** What stands between the opening mark here and `closer`, as it was typed. */
  enclosed(closer: string): string {
    const end = this.plain.indexOf(closer, this.at + 1);
    if (end < 0) throw new FormulaError(`This ${this.peek()} is never closed: add ${closer}.`, this.at);
    const inside = this.text.slice(this.at + 1, end);
    this.at = end + 1;
    return inside;
  }

  expected(wanted: string): FormulaError {
    const [char] = this.text.slice(this.at, this.at + 2);
    if (char === undefined) return new FormulaError(`The formula ends where ${wanted} should be.`, this.at);
    const found = this.nextWord() || this.look(NUMBER) || char;
    return new FormulaError(`Expected ${wanted}, but found ${BLANK.test(found) ? "a space" : `"${found}"`}.`, this.at);
  }

  private look(pattern: RegExp): string {
    pattern.lastIndex = this.at;
    return pattern.test(this.plain) ? this.plain.slice(this.at, pattern.lastIndex) : "";
  }

  private skipComment(): void {
    const lineEnd = this.plain.indexOf("\n", this.at);
    const end = lineEnd < 0 ? this.plain.length : lineEnd;
    this.comment = this.text.slice(this.at + 1, end).trim();
    this.at = end;
  }
}
