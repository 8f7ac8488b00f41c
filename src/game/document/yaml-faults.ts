/** The YAML library's errors, in words for someone who has never heard of a flow map. */
import { CST, type ErrorCode, type YAMLError } from "yaml";

export interface YamlFault {
  readonly offset: number;
  readonly message: string;
}

const QUOTE_IT = "if this is text or a formula, put all of it in quotes";
const MISALIGNED = "this line does not line up with the others of its block; check the indentation";
const NO_COLON = "this line needs a name, a colon and a space, as in 'speed: 6'; or else check the indentation";
const UNREADABLE = `this cannot be read as 'name: value' or as an item of a list; ${QUOTE_IT}`;

const STRAY_BRACKET = /^Unexpected flow-(map|seq)-end/;
const MOST_EXPLAINED = 100;

const BY_CODE: { readonly [Code in ErrorCode]?: string } = {
  BAD_DQ_ESCAPE: "a backslash inside double quotes starts a code; write it twice, or use single quotes",
  BAD_INDENT: MISALIGNED,
  BLOCK_AS_IMPLICIT_KEY:
    "a colon here starts a new entry; if it is part of the text, put the text in quotes, or else check the indentation",
  BLOCK_IN_FLOW: "inside { } or [ ], put a comma between entries, and quotes around text that has a colon or a dash",
  KEY_OVER_1024_CHARS: "what stands before this colon is too long for a name; if it is text, put all of it in quotes",
  MULTILINE_IMPLICIT_KEY: NO_COLON,
  TAB_AS_INDENT: "this line is indented with a tab; use spaces",
};

/** One code stands for several mistakes, which only the library's message tells apart. */
const BY_MESSAGE: readonly (readonly [RegExp, string])[] = [
  [/^Implicit map keys need/, NO_COLON],
  [/^Sequence item without/, "this line is among the items of a list; start it with a dash, or check the indentation"],
  [/^A block sequence may not/, "this dash is among 'name: value' lines; indent the list under a name of its own"],
  [/^Unexpected block-seq-ind/, "a list with dashes starts on the next line; if the dash is text, put it in quotes"],
  [/^Missing ,/, "a comma is missing before this; if it is all one value, put it in quotes"],
  [/^Missing space after :/, "a colon needs a space after it"],
  [/^Unexpected (,|empty item)/, "there is a comma too many here"],
  [STRAY_BRACKET, "this bracket closes nothing; remove it, or put the whole value in quotes"],
  [/^Unexpected .* at node end/, `this follows a closing quote or bracket, which ended the value; ${QUOTE_IT}`],
  [/^Comments must be/, "a comment needs a space before its #"],
];

const CLOSERS: { readonly [opener: string]: string } = { "{": "}", "[": "]" };

/** In the order of the file. What follows an unmatched bracket or quote is misread, so its errors are left out. */
export function faultsIn(text: string, tokens: readonly CST.Token[], errors: readonly YAMLError[]): YamlFault[] {
  const open = errors.length > 0 ? leftOpen(tokens) : [];
  const trusted = open.reduce((least, { offset }) => Math.min(least, offset), Infinity);
  const strayed = errors.findIndex(({ message }) => STRAY_BRACKET.test(message));
  const faults = errors
    .slice(0, Math.min(strayed + 1 || Infinity, MOST_EXPLAINED))
    .filter(({ pos: [offset] }) => offset < trusted)
    .map((error) => ({ offset: error.pos[0], message: explain(error, text) }));
  const [, second] = tokens.filter(({ type }) => type === "document");
  if (second)
    faults.push({ offset: second.offset, message: "a second document starts here; remove the line of dashes" });
  return [...faults, ...open].sort((a, b) => a.offset - b.offset);
}

function explain({ code, message, pos: [offset] }: YAMLError, text: string): string {
  const [rest = ""] = text.slice(offset).split("\n", 1);
  const startsLine = text.slice(text.lastIndexOf("\n", offset - 1) + 1, offset).trim() === "";
  if (code === "BAD_SCALAR_START" || /^Block scalar header/.test(message)) {
    return `a value cannot start with ${/[|>]/.exec(message)?.[0] ?? rest.charAt(0)}; ${QUOTE_IT}`;
  }
  if (startsLine && /^Unexpected (?!flow).* (in YAML|at node end)/.test(message)) return MISALIGNED;
  if (message.startsWith("Nested mappings") && !/:(\s|$)/.test(rest)) {
    return "the next line is indented under this one, which already has a value; line them up";
  }
  return BY_MESSAGE.find(([pattern]) => pattern.test(message))?.[1] ?? BY_CODE[code] ?? UNREADABLE;
}

/** The library reports these where it gives up, which may be many lines later. */
function leftOpen(tokens: readonly CST.Token[]): YamlFault[] {
  const faults: YamlFault[] = [];
  const note = (token: CST.Token | null | undefined): void => {
    if (token?.type === "flow-collection" && token.end[0]?.source !== CLOSERS[token.start.source]) {
      const opener = token.start.source;
      const message = `this ${opener} is never closed; add its ${CLOSERS[opener]}, and indent any lines between them`;
      faults.push({ offset: token.offset, message });
    } else if (token?.type === "single-quoted-scalar" || token?.type === "double-quoted-scalar") {
      const quote = token.source.charAt(0);
      if (token.source.length > 1 && token.source.endsWith(quote)) return;
      faults.push({ offset: token.offset, message: `this quote is never closed; end the text with another ${quote}` });
    }
  };
  for (const token of tokens) {
    if (token.type === "document") CST.visit(token, ({ key, value }) => [key, value].forEach(note));
  }
  return faults;
}
