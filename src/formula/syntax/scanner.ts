import { FormulaError } from "../error.ts";
import type { Comparison } from "./syntax.ts";
import { syntaxHintAt } from "./syntax-hints.ts";

const PASTED = /[^\t\n -~]/;
const EVERY_PASTED = new RegExp(PASTED, "g");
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
const COMPARISONS: ReadonlyMap<string, Comparison> = new Map([
  ...(["=", "!=", "<", "<=", ">", ">="] as const).map((op) => [op, op] as const),
  ["==", "="],
  ["<>", "!="],
  ["≠", "!="],
  ["≤", "<="],
  ["≥", ">="],
]);
const FIRST_LETTER = "A".charCodeAt(0);
const ZERO = "0".charCodeAt(0);

/** A place in the text of a formula. Only `skipBlanks` passes over spaces, since dice notation depends on them. */
export class Scanner {
  at = 0;
  comment = "";
  /** The text with pasted characters made plain, one for one, so that offsets hold. */
  private readonly plain: string;

  constructor(readonly text: string) {
    this.plain = PASTED.test(text) ? text.replace(EVERY_PASTED, plainOf) : text;
  }

  /** The next character, or "" at the end. */
  peek(ahead = 0): string {
    return this.at + ahead < this.plain.length ? (this.plain[this.at + ahead] as string) : "";
  }

  /** Whether no word, number or comparison can start here. It is so after most things, and saves trying each. */
  atBreak(): boolean {
    const char = this.peek();
    return char === "" || char === " " || char === "+" || char === "-" || char === ")" || char === ",";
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
    return this.code() < FIRST_LETTER ? "" : this.look(WORD);
  }

  number(): number | undefined {
    const start = this.at;
    let value = 0;
    for (let digit = this.code() - ZERO; digit >= 0 && digit <= 9; digit = this.code() - ZERO) {
      value = value * 10 + digit;
      this.at++;
    }
    if (this.peek() === ".") {
      this.at = start;
      value = Number(this.match(NUMBER));
    }
    if (value > Number.MAX_SAFE_INTEGER)
      throw new FormulaError("This number is too large to work with exactly.", start);
    return this.at > start ? value : undefined;
  }

  comparison(): Comparison | undefined {
    return this.atBreak() ? undefined : COMPARISONS.get(this.match(COMPARISON));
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
    const fault = `Expected ${wanted}, but found ${BLANK.test(found) ? "a space" : `"${found}"`}.`;
    const mend = syntaxHintAt(this.plain, this.at);
    return new FormulaError(mend ? `${fault} ${mend}` : fault, this.at);
  }

  private code(): number {
    return this.at < this.plain.length ? this.plain.charCodeAt(this.at) : 0;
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

function plainOf(char: string): string {
  return PLAIN.get(char) ?? (BLANK.test(char) ? " " : char);
}
