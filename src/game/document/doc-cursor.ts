import { choiceNamed } from "../../formula/check/types.ts";
import { keysOf, nameKey, sameName, unknown } from "../../formula/suggest.ts";
import { type Doc, type FilePosition, placeWithin } from "./doc.ts";
import { Problems } from "./problem.ts";

const YES = ["yes", "true", "on", "y", "1"];
const NO = ["no", "false", "off", "n", "0"];

export function parseFlag(text: string): boolean | undefined {
  const key = nameKey(text);
  return YES.includes(key) ? true : NO.includes(key) ? false : undefined;
}

/** Takes a decimal comma too, unless it could be a thousands separator. */
export function parseNumber(text: string): number | undefined {
  const plain = text.trim().replace(/^[−–]/, "-");
  if (!/^[+-]?(\d+[.,]?\d*|\.\d+)$/.test(plain) || /^[+-]?[1-9]\d{0,2},\d{3}$/.test(plain)) return undefined;
  const number = Number(plain.replace(",", ".")) + 0;
  return Math.abs(number) <= Number.MAX_SAFE_INTEGER ? number : undefined;
}

/** The message for an unknown key. It lists up to 40 valid keys, because no screen shows them. */
export function unknownKey(key: string, keys: readonly string[]): string {
  return unknown("key", key, [...new Set(keys)], 40);
}

/**
 * A place in a file, which may hold nothing. A reading that fails notes a problem and gives `undefined`,
 * so that reading goes on.
 */
export class DocCursor {
  private index: Map<string, DocCursor> | undefined;

  constructor(
    readonly doc: Doc | undefined,
    readonly problems: Problems,
    readonly key: string = "",
    private readonly keyAt: FilePosition | undefined = doc?.at,
  ) {}

  get present(): boolean {
    return this.doc !== undefined && !(this.doc.kind === "text" && this.doc.text.trim() === "");
  }

  get isMap(): boolean {
    return this.doc?.kind === "map";
  }

  fail(message: string, offset?: number): undefined {
    const at = this.doc && offset !== undefined ? placeWithin(this.doc, offset) : this.doc?.at;
    this.problems.add(message, at ?? this.keyAt);
    return undefined;
  }

  failKey(message: string): undefined {
    this.problems.add(message, this.keyAt);
    return undefined;
  }

  warn(message: string): void {
    this.problems.warn(message, this.keyAt);
  }

  /**
   * A cursor for checks that older versions lacked. A table's stored game (which has no file positions) must still
   * open, so its problems are discarded.
   */
  forgiving(): DocCursor {
    return this.doc?.at ? this : new DocCursor(this.doc, new Problems(), this.key);
  }

  /** Runs a step whose failure, such as a missing file, is the fault of what this says. */
  attempt<T>(step: () => T): T | undefined {
    try {
      return step();
    } catch (error) {
      return this.fail(error instanceof Error ? error.message : String(error));
    }
  }

  get(key: string): DocCursor {
    this.index ??= new Map(this.isMap ? this.pairs().map((cursor) => [nameKey(cursor.key), cursor]) : []);
    return this.index.get(nameKey(key)) ?? new DocCursor(undefined, this.problems, key, this.keyAt);
  }

  need(key: string): DocCursor {
    const cursor = this.get(key);
    if (!cursor.present) cursor.failKey(`${this.key ? `'${this.key}'` : "this"} needs '${key}:'`);
    return cursor;
  }

  /** The main key of a long form, or all of a short form such as `size: 3`. */
  main(key: string): DocCursor {
    return this.isMap ? this.get(key) : this;
  }

  /** A cursor on the key itself, so that the key can be read like a value. */
  keyPart(): DocCursor {
    return new DocCursor({ kind: "text", text: this.key, at: this.keyAt }, this.problems, this.key);
  }

  pairs(): DocCursor[] {
    if (this.doc?.kind === "map")
      return this.doc.pairs.map(({ key, at, value }) => new DocCursor(value, this.problems, key, at));
    if (this.present && !(this.doc?.kind === "list" && this.doc.items.length === 0)) {
      this.fail(`${this.key ? `'${this.key}'` : "this"} should hold 'name: value' lines`);
    }
    return [];
  }

  /** One thing on its own is a list of one. */
  items(): DocCursor[] {
    if (this.doc?.kind === "list") return this.doc.items.map((item) => new DocCursor(item, this.problems, this.key));
    return this.present ? [this] : [];
  }

  /** The same for a list of names, in which a bare comma means that the brackets were left out. */
  names(): DocCursor[] {
    const { doc } = this;
    if (doc?.kind !== "text" || !doc.at || /^["']/.test(doc.source ?? "") || !doc.text.includes(","))
      return this.items();
    this.fail(`a list goes in square brackets, as in [${doc.text.trim()}]; if this is one name, put it in quotes`);
    return [];
  }

  /** Notes each key that is not one of these. */
  only(keys: readonly string[]): this {
    for (const cursor of this.pairs()) {
      if (choiceNamed(keys, cursor.key) === undefined) cursor.failKey(unknownKey(cursor.key, keys));
    }
    return this;
  }

  text(): string | undefined {
    if (!this.doc || !this.present) return undefined;
    if (this.doc.kind === "text") return this.doc.text.trimEnd();
    return this.fail(`'${this.key}' should be one value; if it is text with [, { or a colon, put it in quotes`);
  }

  /** Reads a number. A key that a file leaves blank is an error, because using the default would be a guess. */
  number(): number | undefined {
    if (this.doc?.at && !this.present) return this.failKey(`'${this.key}' has no number; give one, or leave it out`);
    return this.read(parseNumber, (text) => `'${this.key}' should be a number, such as 12 or 1.5, not '${text}'`);
  }

  point(): { readonly x: number; readonly y: number } | undefined {
    if (!this.present) return undefined;
    const [x, y, ...more] = this.items().map((item) => item.number() ?? 0);
    if (x !== undefined && y !== undefined && more.length === 0) return { x, y };
    return this.fail("a place is two numbers, as in [4, 7]");
  }

  flag(): boolean | undefined {
    return this.read(parseFlag, (text) => `'${this.key}' should be yes or no, not '${text}'`);
  }

  choice<T extends string>(choices: readonly T[], what: string = this.key): T | undefined {
    const find = (text: string): T | undefined => choices.find((choice) => sameName(choice, text));
    return this.read(find, (text) => unknown(what, text, choices));
  }

  /** The one of `things` that this names. */
  pick<T extends { readonly key: string }>(things: readonly T[], what: string): T | undefined {
    const keys = keysOf(things);
    const key = this.choice(keys, what);
    return key === undefined ? undefined : things[keys.indexOf(key)];
  }

  private read<T>(parse: (text: string) => T | undefined, complain: (text: string) => string): T | undefined {
    const text = this.text();
    return text === undefined ? undefined : (parse(text) ?? this.fail(complain(text)));
  }
}
