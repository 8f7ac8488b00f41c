import { FormulaError } from "../error.ts";
import { LIMITS, pastLimit } from "../limits.ts";
import { isDiceShaped, PoolParser } from "./parse-pool.ts";
import { Scanner } from "./scanner.ts";
import type { Syntax } from "./syntax.ts";

const KEYWORDS: ReadonlySet<string> = new Set(["if", "then", "else", "and", "or", "not", "in", "let", "for", "where"]);

/** Whether a formula would read this as a keyword or as dice, so that nothing can have it for a name. */
export function isReserved(name: string): boolean {
  return KEYWORDS.has(name.toLowerCase()) || isDiceShaped(name);
}

/** Throws a `FormulaError` at the first thing that is not understood. */
export function parseFormula(text: string): Syntax {
  return parseCommented(text).syntax;
}

/** Also gives the trailing `# comment`, or "". */
export function parseCommented(text: string): { syntax: Syntax; comment: string } {
  if (text.length > LIMITS.length) throw pastLimit("This formula is too long", LIMITS.length, "characters", 0);
  const scanner = new Scanner(text);
  if (scanner.skipBlanks() === "") throw new FormulaError("The formula is empty. Try 2d6 + 3.");
  const syntax = new Parser(scanner).formula();
  if (scanner.skipBlanks() !== "") throw scanner.expected("an operator such as + or the end of the formula");
  return { syntax, comment: scanner.comment };
}

/** Recursive descent, with a method for each level of precedence, loosest first. */
class Parser {
  private readonly pools: PoolParser;
  private depth = 0;
  /** In the value of a `let`, where a bare `in` starts the body. */
  private naming = false;

  constructor(private readonly scanner: Scanner) {
    this.pools = new PoolParser(scanner, () => this.parenthesized());
  }

  formula(naming = false): Syntax {
    const outer = this.naming;
    this.naming = naming;
    this.descend();
    const syntax = this.logic("or");
    this.depth--;
    this.naming = outer;
    return syntax;
  }

  private logic(op: "or" | "and"): Syntax {
    let left = op === "or" ? this.logic("and") : this.negation();
    while (this.keyword(op)) {
      const at = this.scanner.at - op.length;
      left = { kind: "binary", op, left, right: op === "or" ? this.logic("and") : this.negation(), at };
    }
    return left;
  }

  private negation(): Syntax {
    if (!this.keyword("not")) return this.comparison();
    const at = this.scanner.at - "not".length;
    return { kind: "unary", op: "not", of: this.nested(() => this.negation()), at };
  }

  private comparison(): Syntax {
    const left = this.sum();
    if (this.scanner.atBreak()) return left;
    const at = this.scanner.at;
    const negated = this.keyword("not");
    if (negated) this.expectKeyword("in");
    const op = negated || (!this.naming && this.keyword("in")) ? "in" : this.scanner.comparison();
    if (op === undefined) return left;
    const test: Syntax = { kind: "binary", op, left, right: this.sum(), at };
    const end = this.scanner.at;
    if (this.scanner.comparison()) throw new FormulaError('Join two comparisons with "and": 1 < x and x < 5.', end);
    return negated ? { kind: "unary", op: "not", of: test, at } : test;
  }

  private sum(): Syntax {
    let left = this.product();
    for (let op = this.scanner.skipBlanks(); op === "+" || op === "-"; op = this.scanner.skipBlanks()) {
      const at = this.scanner.at++;
      left = { kind: "binary", op, left, right: this.product(), at };
    }
    return left;
  }

  private product(): Syntax {
    let left = this.signed();
    for (let op = this.scanner.skipBlanks(); op === "*" || op === "/"; op = this.scanner.skipBlanks()) {
      const at = this.scanner.at++;
      left = { kind: "binary", op, left, right: this.signed(), at };
    }
    return left;
  }

  private signed(): Syntax {
    const sign = this.scanner.skipBlanks();
    if (sign !== "-" && sign !== "+") return this.suffixed();
    const at = this.scanner.at++;
    const of = this.nested(() => this.signed());
    return sign === "+" ? of : { kind: "unary", op: "-", of, at };
  }

  private suffixed(): Syntax {
    const { scanner } = this;
    let of = this.primary();
    while (scanner.take(".")) {
      const at = scanner.at;
      of = { kind: "member", of, name: this.word("a name after the dot"), at };
    }
    while (scanner.skipBlanks() === "[") of = { kind: "label", label: scanner.enclosed("]").trim(), of, at: of.at };
    return of;
  }

  private primary(): Syntax {
    const { scanner } = this;
    const at = scanner.at;
    const first = scanner.peek();
    if (first === '"') return { kind: "text", value: scanner.enclosed('"'), at };
    if (scanner.take("{")) return this.pools.finish({ group: this.list(this.formula(), "}") }, at);
    if (first === "(") return this.counting(this.parenthesized(), at);
    const value = scanner.number();
    return value === undefined ? this.worded() : this.counting({ kind: "number", value, at }, at);
  }

  /** Parses dice if a `d` directly follows `count`, as in `2d6` or `(rank)d6`. Otherwise returns `count`. */
  private counting(count: Syntax, at: number): Syntax {
    const next = this.scanner.peek();
    return next === "d" || next === "D" ? this.pools.dice(count, at) : count;
  }

  private worded(): Syntax {
    const { scanner } = this;
    const at = scanner.at;
    const name = scanner.nextWord();
    const lower = name.toLowerCase();
    if (isDiceShaped(name) || (lower === "d" && (scanner.peek(1) === "%" || scanner.peek(1) === "("))) {
      return this.pools.dice({ kind: "number", value: 1, at }, at);
    }
    if (this.keyword("if")) return this.condition(at);
    if (this.keyword("let")) return this.binding(at);
    if (name === "" || KEYWORDS.has(lower)) throw scanner.expected("a number, dice or a name");
    scanner.at += name.length;
    const end = scanner.at;
    if (scanner.skipBlanks() === "(") return this.call(name, at);
    scanner.at = end;
    return { kind: "name", name, at };
  }

  private condition(at: number): Syntax {
    const test = this.formula();
    this.expectKeyword("then");
    const yes = this.formula();
    this.expectKeyword("else");
    return { kind: "if", test, yes, no: this.formula(this.naming), at };
  }

  private binding(at: number): Syntax {
    this.scanner.skipBlanks();
    const start = this.scanner.at;
    const name = this.word('a name after "let"');
    if (isReserved(name)) throw new FormulaError(`"${name}" already means something, so choose another name.`, start);
    this.expect("=");
    const value = this.formula(true);
    this.expectKeyword("in");
    return { kind: "let", name, value, body: this.formula(this.naming), at };
  }

  private call(name: string, at: number): Syntax {
    this.expect("(");
    this.scanner.skipBlanks();
    if (this.scanner.take(")")) return { kind: "call", name, args: [], at };
    const first = this.formula();
    const from = this.keyword("for") ? this.formula() : undefined;
    const where = this.keyword("where") ? this.formula() : undefined;
    if (from === undefined && where === undefined) return { kind: "call", name, args: this.list(first, ")"), at };
    this.expect(")");
    return { kind: "gather", name, each: from && first, from: from ?? first, where, at };
  }

  private list(first: Syntax, closer: string): Syntax[] {
    const items = [first];
    while (this.scanner.take(",")) items.push(this.formula());
    this.expect(closer);
    return items;
  }

  private parenthesized(): Syntax {
    this.expect("(");
    const inside = this.formula();
    this.expect(")");
    return inside;
  }

  private nested(read: () => Syntax): Syntax {
    this.descend();
    const syntax = read();
    this.depth--;
    return syntax;
  }

  private descend(): void {
    if (this.depth++ > LIMITS.nesting) {
      throw pastLimit("This formula is nested too deeply", LIMITS.nesting, "levels", this.scanner.at);
    }
  }

  private word(wanted: string): string {
    const word = this.scanner.nextWord();
    if (word === "") throw this.scanner.expected(wanted);
    this.scanner.at += word.length;
    return word;
  }

  private keyword(word: string): boolean {
    this.scanner.skipBlanks();
    const next = this.scanner.nextWord();
    if (next.length !== word.length || next.toLowerCase() !== word) return false;
    this.scanner.at += word.length;
    return true;
  }

  private expectKeyword(word: string): void {
    if (!this.keyword(word)) throw this.scanner.expected(`"${word}"`);
  }

  private expect(char: string): void {
    this.scanner.skipBlanks();
    if (!this.scanner.take(char)) throw this.scanner.expected(`"${char}"`);
  }
}
