import { Composer, isAlias, isMap, isScalar, isSeq, LineCounter, type ParsedNode } from "yaml";
import { nameKey } from "../../formula/suggest.ts";
import { LIMITS } from "../limits.ts";
import type { Doc, FilePosition, Pair } from "./doc.ts";
import { type Checked, Problems } from "./problem.ts";
import { faultsIn } from "./yaml-faults.ts";
import { PastLimit, TOO_DEEP, TOO_LONG, tokensOf } from "./yaml-tokens.ts";

const MOST_FAULTS = 20;

/** Reads YAML, or JSON, with every scalar as text. */
export function parseDoc(typed: string, file: string): Checked<Doc> {
  const problems = new Problems();
  return problems.check(readDoc(typed, file, problems));
}

/** Gives a tree whenever the text has one, even a faulty one, so that its other faults can be found too. */
export function readDoc(typed: string, file: string, problems: Problems): Doc | undefined {
  const start = { file, line: 1, column: 1 };
  if (typed.length > LIMITS.fileSize) {
    problems.add(TOO_LONG, start);
    return undefined;
  }
  const text = unwrap(tidy(typed));
  const lineCounter = new LineCounter();
  const place = (offset: number): FilePosition => {
    const { line, col } = lineCounter.linePos(offset);
    return { file, line: Math.max(line, 1), column: Math.max(col, 1) };
  };
  try {
    const tokens = tokensOf(text, lineCounter);
    const [parsed] = new Composer({ schema: "failsafe", uniqueKeys: false }).compose(tokens, true, text.length);
    const errors = parsed?.errors ?? [];
    const faults = faultsIn(text, tokens, errors).map(({ offset, message }) => ({ message, at: place(offset) }));
    if (errors.some(({ code }) => code.endsWith("INDENT") || code.endsWith("IMPLICIT_KEY"))) {
      faults.unshift(...blameTabs(typed, file));
    }
    const firstOfLine = new Map(faults.toReversed().map((fault) => [fault.at.line, fault]));
    for (const { message, at } of [...firstOfLine.values()].slice(-MOST_FAULTS)) problems.add(message, at);
    if (faults.length > 0) return undefined;
    if (parsed?.contents) return new Converter(text, place, problems).convert(parsed.contents, 0, start);
    problems.add("this file is empty", start);
  } catch (error) {
    if (!(error instanceof PastLimit)) throw error;
    problems.add(error.message, start);
  }
  return undefined;
}

/** The limit that a file passes as it is written, if any. It is found without building the file's tree. */
export function pastLimit(typed: string): string | undefined {
  if (typed.length > LIMITS.fileSize) return TOO_LONG;
  try {
    tokensOf(unwrap(tidy(typed)));
    return undefined;
  } catch (error) {
    if (error instanceof PastLimit) return error.message;
    throw error;
  }
}

/** Undoes what editors and word processors do to typed text. */
function tidy(text: string): string {
  return text
    .replace(/^\uFEFF/, "")
    .replace(/\r\n?/g, "\n")
    .replaceAll("\u00a0", " ")
    .replace(/^\t+/gm, (tabs) => "  ".repeat(tabs.length));
}

/** A tab among spaces cannot be seen, and nothing says how wide its typist took it to be. */
function blameTabs(typed: string, file: string): { message: string; at: FilePosition }[] {
  const lines = typed.split(/\r\n?|\n/);
  const index = lines.findIndex((line) => line.startsWith("\t"));
  if (index < 0 || !lines.some((line) => line.startsWith(" "))) return [];
  const message = "this line is indented with a tab, and others with spaces; use spaces here too";
  return [{ message, at: { file, line: index + 1, column: 1 } }];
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

class Converter {
  private nodes = 0;
  private characters = 0;
  private readonly anchors = new Map<string, ParsedNode>();

  constructor(
    private readonly text: string,
    private readonly place: (offset: number) => FilePosition,
    private readonly problems: Problems,
  ) {}

  convert(node: ParsedNode | null, depth: number, near: FilePosition): Doc {
    if (depth > LIMITS.nesting) throw new PastLimit(TOO_DEEP);
    if (++this.nodes > LIMITS.nodes) {
      throw new PastLimit(
        `this file, with its aliases written out, is past the limit of ${LIMITS.nodes.toLocaleString("en-US")} values`,
      );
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
    this.characters += source.length;
    if (this.characters > Math.max(LIMITS.fileSize, this.text.length)) {
      throw new PastLimit(
        `this file, with its aliases written out, is past the limit of ${LIMITS.fileSize.toLocaleString("en-US")} characters`,
      );
    }
    if (node.tag?.startsWith("!"))
      this.problems.add("YAML drops a word that starts with !; write 'not', or use quotes", at);
    const text = source === "null" || source === "~" ? "" : plain(String(node.value ?? ""));
    return source === text ? { kind: "text", text, at } : { kind: "text", text, source, at };
  }

  private pairs(items: readonly Item[], flow: boolean, depth: number, near: FilePosition): Pair[] {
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
