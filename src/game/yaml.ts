import { isAlias, isMap, isScalar, isSeq, LineCounter, type ParsedNode, parseDocument, type YAMLError } from "yaml";
import { nameKey } from "../formula/suggest.ts";
import type { Doc, Pair, Place } from "./doc.ts";
import { LIMITS } from "./limits.ts";
import { type Checked, Problems } from "./problem.ts";

class PastLimit extends Error {}

/** Reads YAML, or JSON, with every scalar as text. */
export function parseDoc(typed: string, file: string): Checked<Doc> {
  const problems = new Problems();
  return problems.check(readDoc(typed, file, problems));
}

/** Gives a tree whenever the text has one, even a faulty one, so that its other faults can be found too. */
export function readDoc(typed: string, file: string, problems: Problems): Doc | undefined {
  const start = { file, line: 1, column: 1 };
  if (typed.length > LIMITS.fileSize) {
    problems.add(`this file is longer than the limit of ${LIMITS.fileSize} characters`, start);
    return undefined;
  }
  const text = unwrap(tidy(typed));
  const lineCounter = new LineCounter();
  const place = (offset: number): Place => {
    const { line, col } = lineCounter.linePos(offset);
    return { file, line: Math.max(line, 1), column: Math.max(col, 1) };
  };
  try {
    refuseDeepBrackets(text);
    const parsed = parseDocument(text, { schema: "failsafe", lineCounter, prettyErrors: false, uniqueKeys: false });
    for (const error of parsed.errors.slice(0, 20)) problems.add(explain(error), place(error.pos[0]));
    if (parsed.errors.some(({ code }) => code.endsWith("INDENT") || code.endsWith("IMPLICIT_KEY"))) {
      blameTabs(typed, file, problems);
    }
    if (parsed.errors.length > 0) return undefined;
    if (parsed.contents) return new Converter(text, place, problems).convert(parsed.contents, 0, start);
    problems.add("this file is empty", start);
  } catch (error) {
    if (error instanceof PastLimit) problems.add(error.message, start);
    else if (error instanceof RangeError) problems.add(TOO_DEEP, start);
    else throw error;
  }
  return undefined;
}

const TOO_DEEP = `this file nests deeper than the limit of ${LIMITS.nesting}`;

/** Undoes what editors and word processors do to typed text. */
function tidy(text: string): string {
  return text
    .replace(/^\uFEFF/, "")
    .replace(/\r\n?/g, "\n")
    .replaceAll("\u00a0", " ")
    .replace(/^\t+/gm, (tabs) => "  ".repeat(tabs.length));
}

/** A tab among spaces cannot be seen, and nothing says how wide its typist took it to be. */
function blameTabs(typed: string, file: string, problems: Problems): void {
  const lines = typed.split(/\r\n?|\n/);
  const index = lines.findIndex((line) => line.startsWith("\t"));
  if (index < 0 || !lines.some((line) => line.startsWith(" "))) return;
  problems.add("this line is indented with a tab, and others with spaces; use spaces here too", {
    file,
    line: index + 1,
    column: 1,
  });
}

/** Blanks the code fence that comes along from a chat, and the comment lines that people add to JSON. */
function unwrap(text: string): string {
  const bare = text.trimStart().startsWith("```") ? text.replace(/^```.*/gm, "") : text;
  const uncommented = bare.replace(/^ *\/\/.*/gm, "");
  return uncommented.trimStart().startsWith("{") ? uncommented : bare;
}

/** One spelling for accents, no space before a line of text, and nothing that a terminal would obey. */
function plain(text: string): string {
  return text
    .normalize("NFC")
    .replace(/[^\P{Cc}\n\t](\[[\d;]*m)?/gu, "")
    .replace(/^ +(?=\S.*$)/, "");
}

/** The parser is slow to fail on these. */
function refuseDeepBrackets(text: string): void {
  let depth = 0;
  for (const [bracket] of text.matchAll(/[[\]{}]/g)) {
    depth = "[{".includes(bracket) ? depth + 1 : Math.max(0, depth - 1);
    if (depth > 10 * LIMITS.nesting) throw new PastLimit(TOO_DEEP);
  }
}

function explain({ code, message }: YAMLError): string {
  switch (code) {
    case "BLOCK_AS_IMPLICIT_KEY":
      return "a colon here starts a new entry; if it is part of the text, put the text in quotes, or else check the indentation";
    case "BAD_INDENT":
    case "MULTILINE_IMPLICIT_KEY":
      return `${message}; check the indentation, and that brackets are closed and each name ends in a colon and a space`;
    case "MULTIPLE_DOCS":
      return "a second document starts here; remove the line of dashes";
    case "BAD_SCALAR_START":
    case "UNEXPECTED_TOKEN":
      return `${message}; if this is text or a formula, put all of it in quotes`;
    default:
      return message;
  }
}

class Converter {
  private nodes = 0;
  private readonly anchors = new Map<string, ParsedNode>();

  constructor(
    private readonly text: string,
    private readonly place: (offset: number) => Place,
    private readonly problems: Problems,
  ) {}

  convert(node: ParsedNode | null, depth: number, near: Place): Doc {
    if (depth > LIMITS.nesting) throw new PastLimit(TOO_DEEP);
    if (++this.nodes > LIMITS.nodes) {
      throw new PastLimit(`this file, with its aliases written out, is past the limit of ${LIMITS.nodes} values`);
    }
    if (!node) return { kind: "text", text: "", at: near };
    const at = this.place(node.range[0]);
    if (isAlias(node)) {
      const anchored = this.anchors.get(node.source);
      if (!anchored)
        this.problems.add(`no anchor '&${node.source}' comes before this; quote text that starts with *`, at);
      return this.convert(anchored ?? null, depth + 1, at);
    }
    if (node.anchor) this.anchors.set(node.anchor, node);
    if (isMap(node)) return { kind: "map", pairs: this.pairs(node.items, Boolean(node.flow), depth, at), at };
    if (isSeq(node)) return { kind: "list", items: node.items.map((item) => this.convert(item, depth + 1, at)), at };
    const source = this.text.slice(node.range[0], node.range[1]);
    if (node.tag?.startsWith("!"))
      this.problems.add("YAML drops a word that starts with !; write 'not', or use quotes", at);
    const text = source === "null" || source === "~" ? "" : plain(String(node.value ?? ""));
    return source === text ? { kind: "text", text, at } : { kind: "text", text, source, at };
  }

  private pairs(items: readonly Item[], flow: boolean, depth: number, near: Place): Pair[] {
    const pairs = new Map<string, Pair>();
    const inherited: Pair[] = [];
    let previous: Doc | undefined;
    for (const item of items) {
      const key = this.convert(item.key, depth + 1, near);
      const at = key.at ?? near;
      if (flow && !item.value && isScalar(item.key) && previous?.kind === "text") {
        this.problems.add("a comma inside { } ends the value; put the whole value in quotes", previous.at);
        continue;
      }
      const value = this.convert(item.value, depth + 1, at);
      previous = value;
      if (key.kind !== "text")
        this.problems.add("a name must be plain text; put text that starts with { in quotes", at);
      else if (key.text === "<<" && value.kind === "map") inherited.push(...value.pairs);
      else if (pairs.has(nameKey(key.text))) this.problems.add(`'${key.text}' is given twice`, at);
      else pairs.set(nameKey(key.text), { key: key.text.trim().normalize("NFC"), at, value });
    }
    return [...inherited.filter(({ key }) => !pairs.has(nameKey(key))), ...pairs.values()];
  }
}

interface Item {
  readonly key: ParsedNode | null;
  readonly value: ParsedNode | null;
}
