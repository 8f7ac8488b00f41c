import type { Fight } from "../../combat/fight.ts";
import { add, divide, multiply } from "../../formula/run/arithmetic.ts";
import type { Game } from "../../game/model/game.ts";
import { type Generated, giveUp, Machine } from "../machine/machine.ts";
import { Assumptions } from "./assumptions.ts";
import { ANY, type Code, flag, INT, js, type Range, ranged, YES } from "./code.ts";
import { Dependencies } from "./state/dependencies.ts";
import { Layout } from "./state/layout.ts";
import type { Things } from "./state/things.ts";
import { Writer } from "./writer.ts";

/** Past this many characters of source, compiling takes longer than it saves. */
const LONGEST = 3_000_000;

/** The encounter is left to the interpreter, which has the same limits as a table. */
export class Uncompilable extends Error {}

/** A generated function, which other generated code can call, and the machine too once the unit is linked. */
export class Callable<Run = (...args: number[]) => number> implements Generated<Run> {
  run!: Run;
  result: Range = ANY;

  constructor(readonly name: Code) {}

  call(...args: readonly Code[]): Code {
    return ranged(js`${this.name}(${args})`, this.result);
  }
}

/** One pass of the compiler over an encounter: the functions written so far, and all that they refer to. */
export class Unit {
  readonly game: Game;
  readonly machine = new Machine();
  readonly layout: Layout;
  readonly dependencies: Dependencies = new Dependencies(this);
  /** The assumptions, with all that this pass has found against them. */
  readonly found: Assumptions;
  private readonly known = new Map<string, Map<unknown, unknown>>();
  private readonly functions: { callable: Callable<unknown>; head: string; out: Writer }[] = [];
  private readonly helpers: unknown[] = [];
  private readonly chores: (() => boolean)[] = [];

  constructor(
    readonly fight: Fight,
    readonly things: Things,
    readonly assumed: Assumptions,
    /** Whether anyone's tactics are `smart`, and so may take any action or make any choice. */
    readonly isSmart: boolean,
  ) {
    this.game = fight.game;
    this.found = new Assumptions(assumed);
    this.layout = new Layout(this);
    this.layout.fillRecords();
  }

  /** Makes something once for each key. */
  once<T>(topic: string, key: unknown, make: () => T): T {
    const made = this.made<T>(topic);
    if (!made.has(key)) made.set(key, make());
    return made.get(key) as T;
  }

  /** All that has been made under a topic so far. */
  made<T>(topic: string): Map<unknown, T> {
    const made = this.known.get(topic) ?? new Map<unknown, unknown>();
    this.known.set(topic, made);
    return made as Map<unknown, T>;
  }

  /** Writes a function once for each key. It may call itself. Its parameters have the ranges given. */
  define<Run = (...args: number[]) => number>(
    topic: string,
    key: unknown,
    parameters: readonly Range[],
    write: (out: Writer, ...parameters: Code[]) => Code | undefined,
  ): Callable<Run> {
    const made = this.made<Callable<Run>>(topic);
    const known = made.get(key);
    if (known) return known;
    const callable = new Callable<Run>(js`f${this.functions.length}`);
    const names = parameters.map((range, index) => ({ ...range, ...ranged(js`p${index}`, range), isSettled: true }));
    const out = new Writer();
    made.set(key, callable);
    this.functions.push({ callable, head: js`function ${callable.name}(${names})`.text, out });
    const body = (): void => {
      const result = write(out, ...names);
      if (!result) return;
      out.line(js`return ${result}`);
      callable.result = result;
    };
    out.metered(body, YES, true);
    return callable;
  }

  /** A name by which generated code can use an object or function of ours. */
  helper(value: object): Code {
    return this.once("helper", value, () => js`h${this.helpers.push(value) - 1}`);
  }

  /** Puts off work that needs to know all that the game's functions use. It says whether it found any to do. */
  finally(chore: () => boolean): void {
    this.chores.push(chore);
  }

  /** One chore can make work for another, so they go round until none has any. */
  finish(): void {
    for (let isBusy = true; isBusy; ) {
      isBusy = false;
      for (const chore of this.chores) isBusy = chore() || isBusy;
    }
  }

  /** The range of whatever is kept under a key: a field, an input, or a variable that is assigned more than once. */
  rangeOf(key: unknown): Range {
    return this.assumed.fractional.has(key) ? ANY : INT;
  }

  /** A value that is about to be kept under a key, checked to be within the key's range. */
  fitted(out: Writer, key: unknown, value: Code): Code {
    if (!value.isWhole || (value.value !== undefined && value.limit >= INT.limit)) this.found.fractional.add(key);
    if (this.found.fractional.has(key) || value.limit <= INT.limit) return value;
    const held = out.hold(value);
    out.giveUpIf(flag(js`(${held}|0)!==${held}`));
    return ranged(held, INT);
  }

  /** Turns the source into functions, and gives it for the tests to read. */
  link(): string {
    const { machine, layout, functions, helpers } = this;
    const source = [
      ...helpers.map((_, index) => `const h${index}=helpers[${index}];`),
      ...functions.map(({ head, out }) => `${head}{\n${out.text}\n}`),
      js`return [${functions.map(({ callable }) => callable.name)}];`.text,
    ].join("\n");
    if (source.length > LONGEST) throw new Uncompilable();
    machine.load(layout.cells, layout.lists);
    const { cells, lists } = machine;
    const given = {
      machine,
      cells,
      lists,
      reals: Float64Array.from(layout.reals),
      helpers,
      giveUp,
      add,
      multiply,
      divide,
    };
    const body = `"use strict";const {${Object.keys(given)}}=given;\n${source}`;
    const runs = new Function("given", body)(given) as unknown[];
    for (const [index, { callable }] of functions.entries()) callable.run = runs[index];
    return source;
  }
}
