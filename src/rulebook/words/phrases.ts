import { FormulaError } from "../../formula/error.ts";
import { nameKey, sameName } from "../../formula/suggest.ts";
import { parseFormula } from "../../formula/syntax/parse.ts";
import type { Syntax } from "../../formula/syntax/syntax.ts";
import { DocCursor } from "../../game/document/doc-cursor.ts";
import type { Game } from "../../game/model/game.ts";
import type { Option } from "../../game/model/option.ts";
import type { EntityType } from "../../game/model/sheet/entity-type.ts";
import type { Line } from "../article.ts";
import { is, listed, sentence } from "./english.ts";
import type { Substitutes } from "./fold.ts";
import { casesOf, folded, lastName, numberOf, optionValues, partsOf, truthOf } from "./fold.ts";
import { those } from "./gathering.ts";
import { Names } from "./names.ts";
import { wordsIn } from "./plain.ts";
import { Wording } from "./wording.ts";

const MOST_CASES = 12;
/** A named test of up to this many parts is written out wherever it is used. */
const SHORT_TEST = 12;
/** The keys under which a rule names things of its own. */
const NAMING = ["inputs", "let", "roll", "pool", "pools"];

const MOVE_INPUTS: Readonly<Record<string, string>> = {
  before: "distance before the move",
  after: "distance after the move",
};

/** The formulas of one rule as English, with the table's options folded in. */
export class Phrases {
  private constructor(
    readonly names: Names,
    private readonly known: Substitutes,
  ) {}

  static of(game: Game): Phrases {
    return new Phrases(new Names(game), optionValues(game.options));
  }

  get game(): Game {
    return this.names.game;
  }

  about(holder: EntityType | undefined): Phrases {
    return new Phrases(this.names.with([], holder), this.known);
  }

  /** For the formulas inside one rule, which know its inputs and whatever it names along the way. */
  inside(rule: DocCursor): Phrases {
    const { vocabulary } = this.game;
    const event = vocabulary.events.find(({ key }) => sameName(key, rule.get("on").text() ?? ""));
    const isMove = sameName(event?.key ?? "", "enemy_moves");
    const given = event?.inputs.map(({ key, label }) => [key, (isMove && MOVE_INPUTS[key]) || label] as const) ?? [];
    const locals = [...localsIn(rule), ...given];
    const kind = rule.get("for").doc?.kind === "text" ? vocabulary.entityType(rule.get("for").text() ?? "") : undefined;
    const known = new Map(this.known);
    const say = new Phrases(this.names.with(locals, kind ?? this.names.holder), known);
    for (const input of rule.get("inputs").pairs()) {
      // An input that the options never ask for counts as nothing. The sheet may have a number of the same name.
      if (say.applies(input)) continue;
      known.set(`input.${nameKey(input.key)}`, numberOf(0));
      if (!this.names.find(input.key).owner) known.set(nameKey(input.key), numberOf(0));
    }
    for (const named of ["let", "roll"].flatMap((key) => (rule.get(key).isMap ? rule.get(key).pairs() : []))) {
      const parts = partsOf(say.read(named));
      const isShort = parts.length <= SHORT_TEST && parts.every(({ kind }) => kind !== "pool");
      if (isShort && say.isFlag(named)) known.set(nameKey(named.key), say.read(named));
    }
    return say;
  }

  /** Whether a rule's `when` can hold under the table's options. */
  applies(rule: DocCursor): boolean {
    return !rule.get("when").present || this.truth(rule.get("when")) !== false;
  }

  /** The options that a rule reads and the table has changed. An author's words describe the usual ones. */
  changedOptions(rule: DocCursor): Option[] {
    const changed = this.game.options.filter((option) => option.value !== option.default);
    const words = new Set(changed.length > 0 ? wordsIn(rule) : []);
    return changed.filter(({ key }) => words.has(nameKey(key)));
  }

  /** Whether a name is written out where it is used, and so needs no sentence of its own. */
  isWrittenOut(name: string): boolean {
    return this.known.has(nameKey(name));
  }

  /** Text that is no formula, such as a choice of several words, stays as it is. */
  read(source: DocCursor | string): Syntax {
    const text = typeof source === "string" ? source : (source.text() ?? "");
    try {
      return folded(parseFormula(text), this.known);
    } catch (error) {
      if (error instanceof FormulaError) return { kind: "text", value: text, at: 0 };
      throw error;
    }
  }

  truth(source: DocCursor): boolean | undefined {
    return truthOf(this.read(source));
  }

  isFlag(source: DocCursor): boolean {
    return new Wording(this.names).isFlag(this.read(source));
  }

  value(source: DocCursor | Syntax | string): string {
    return this.worded((words) => words.value(this.syntaxOf(source)));
  }

  /** The same, where a bare word is a choice or an entry. */
  choice(source: DocCursor): string {
    const syntax = this.read(source);
    return syntax.kind === "name" ? this.worded((words) => words.object(syntax)) : this.value(syntax);
  }

  clause(source: DocCursor | Syntax, isSo = true): string {
    return this.worded((words) => words.clause(this.syntaxOf(source), isSo));
  }

  /** "your skills that are trained", from a list and a test of each thing in it. */
  those(list: DocCursor | string, test: DocCursor): string {
    const syntax = this.read(list);
    const within = this.about(this.names.heldIn(lastName(syntax)));
    return those(this.value(syntax), test.present ? within.clause(test) : undefined);
  }

  /** A sentence that ends in a value. One with several cases is set as a table. */
  ending(start: string, source: DocCursor | Syntax): Line {
    const cases = casesOf(this.syntaxOf(source));
    const [first, second] = cases;
    const isShort = (syntax: Syntax): boolean => /^[^,(]{0,40}$/.test(this.value(syntax));
    if (cases.length === 2 && first?.when && second && isShort(first.value) && isShort(second.value)) {
      const { when } = first;
      const text = this.worded(
        (words) => `${words.value(first.value)} if ${words.clause(when)}, and otherwise ${words.value(second.value)}`,
      );
      return { text: sentence(`${start} ${text}`) };
    }
    if (cases.length < 2 || cases.length > MOST_CASES) return { text: sentence(`${start} ${this.value(source)}`) };
    const rows = cases.map(({ when, value }) => ({
      key: when ? `If ${this.clause(when)}` : "Otherwise",
      result: this.value(value),
    }));
    return { text: sentence(`${start}${cases.length > 2 ? " the first of these that applies" : ""}:`), rows };
  }

  /** Says what a name stands for. */
  definition(name: string, formula: DocCursor): Line {
    if (!this.isFlag(formula)) return this.ending(is(this.names.noun(name)), formula);
    const truth = this.truth(formula);
    const state = this.clause({ kind: "name", name, at: 0 }, truth ?? true);
    const text = truth === undefined ? `${state} when ${this.clause(formula)}` : state;
    return { text: sentence(text) };
  }

  /** An author's sentence, with words in place of its `{formulas}`. */
  quoted(cursor: DocCursor): string {
    return `“${(cursor.text() ?? "").replace(/\{([^{}]*)\}/g, (_, inner) => `[${sameName(inner, "self") ? "name" : this.value(inner).replace(/^the |[()]/g, "")}]`)}”`;
  }

  private syntaxOf(source: DocCursor | Syntax | string): Syntax {
    return typeof source === "string" || source instanceof DocCursor ? this.read(source) : source;
  }

  private worded(work: (words: Wording) => string): string {
    const words = new Wording(this.names);
    const text = work(words);
    return words.asides.length > 0 ? `${text}, where ${listed(words.asides)}` : text;
  }
}

function localsIn(rule: DocCursor): (readonly [key: string, label: string])[] {
  if (rule.doc?.kind === "list") return rule.items().flatMap(localsIn);
  if (!rule.isMap) return [];
  return rule.pairs().flatMap((cursor) => {
    const key = nameKey(cursor.key);
    if (key === "entries") return [];
    if (NAMING.includes(key) && cursor.isMap)
      return cursor.pairs().map((it) => [it.key, it.get("label").text() ?? it.key] as const);

    if (key === "as" || key === "each") return [[cursor.text() ?? "", cursor.text() ?? ""] as const];
    if (key === "goal" || key === "amount") return [[key, key] as const];
    return localsIn(cursor);
  });
}
