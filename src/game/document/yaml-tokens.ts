/** The first stages of reading YAML, which stop at a limit before any tree is built. */
import { CST, Lexer, type LineCounter, Parser } from "yaml";
import { LIMITS } from "../limits.ts";

export class PastLimit extends Error {}

export const TOO_LONG = `this file is longer than the limit of ${LIMITS.fileSize.toLocaleString("en-US")} characters`;
export const TOO_DEEP = `this file nests deeper than the limit of ${LIMITS.nesting}`;

const VALUES = ["scalar", "single-quoted-scalar", "double-quoted-scalar", "alias", "flow-map-start", "flow-seq-start"];
/** Besides maps and lists, the parser's stack holds the document and the scalar that it is at. */
const MOST_STACKED = LIMITS.nesting + 3;

export function tokensOf(text: string, lines?: LineCounter): CST.Token[] {
  const parser = new Parser(lines?.addNewLine);
  lines?.addNewLine(0);
  const tokens: CST.Token[] = [];
  for (const lexeme of lexemesOf(text)) {
    for (const token of parser.next(lexeme)) tokens.push(token);
    if (parser.stack.length > MOST_STACKED) throw new PastLimit(TOO_DEEP);
  }
  return [...tokens, ...parser.end()];
}

/** Splits YAML into lexemes. Each kind is counted against the node limit, since an empty value has only punctuation. */
function lexemesOf(text: string): string[] {
  const lexemes: string[] = [];
  const counts = new Map<string, number>();
  for (const lexeme of new Lexer().lex(text)) {
    const type = lexemes.at(-1) === CST.SCALAR ? null : CST.tokenType(lexeme);
    lexemes.push(lexeme);
    if (type === null || type === "space") continue;
    const kind = VALUES.includes(type) ? "value" : type;
    const count = (counts.get(kind) ?? 0) + 1;
    if (count > LIMITS.nodes) {
      const counted = kind === "newline" || kind === "comment" ? "lines" : "values";
      throw new PastLimit(`this file is past the limit of ${LIMITS.nodes.toLocaleString("en-US")} ${counted}`);
    }
    counts.set(kind, count);
  }
  return lexemes;
}
