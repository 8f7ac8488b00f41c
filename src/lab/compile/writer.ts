import { WORK } from "../machine/machine.ts";
import {
  type Code,
  condition,
  constant,
  flag,
  GIVE_UP,
  INT,
  isSomething,
  js,
  NO,
  not,
  present,
  type Range,
  ranged,
  truthOf,
  widest,
  YES,
} from "./code.ts";

/** A line, or one that can only be written once the whole game has been gone through. */
type Line = string | (() => readonly Code[]);

const CALLS = /\bf\d+\(/;

/** Writes the body of one function, leaving out whatever is known not to happen. */
export class Writer {
  private lines: Line[] = [];
  private readonly names: string[] = [];
  /** The work in all that has been written since the last charge. */
  private cost = 0;

  get text(): string {
    const body = this.lines.flatMap((line) => (typeof line === "string" ? line : line().map(({ text }) => `${text};`)));
    return [this.names.length > 0 ? `let ${this.names.join("=0,")}=0;` : "", ...body]
      .filter((line) => line !== "")
      .join("\n");
  }

  line({ text }: Code): void {
    this.lines.push(`${text};`);
  }

  later(lines: () => readonly Code[]): void {
    this.lines.push(lines);
  }

  /** A name that will be given other values, all of them within `range`. */
  variable(first: Code, range: Range = INT): Code {
    const name = this.newName(range);
    this.line(js`${name}=${first}`);
    return name;
  }

  /** Works something out here and now, so that it can be used twice, or after the state has changed. */
  hold(code: Code): Code {
    return code.isSettled
      ? code
      : { ...this.variable(code, code), isSettled: true, isPresent: code.isPresent === true };
  }

  block(head: Code, body: () => void): void {
    this.lines.push(`${head.text}{`);
    body();
    this.lines.push("}");
  }

  when(test: Code, yes: () => void, no?: () => void): void {
    const known = truthOf(test);
    if (known !== undefined) {
      (known ? yes : no)?.();
      return;
    }
    this.block(js`if${condition(test)}`, yes);
    if (no) this.block(js`else`, no);
  }

  /** Writes a step that is done to a thing, and does nothing if there is none. */
  on(thing: Code, body: (thing: Code) => void): void {
    const held = this.hold(thing);
    this.when(held, () => body(present(held)));
  }

  giveUpIf(test: Code): void {
    this.when(test, () => this.line(GIVE_UP));
  }

  /** One value or another. Only the one that is chosen is worked out. */
  choose(test: Code, yes: () => Code, no: () => Code): Code {
    const known = truthOf(test);
    if (known !== undefined) return known ? yes() : no();
    const [first, second] = [this.apart(yes), this.apart(no)];
    const [a, b] = [first.result, second.result];
    const range = widest([a, b]);
    if (first.lines.length + second.lines.length === 0) {
      if (a.test && b.value === 0) return flag(js`${condition(test)}&&${condition(a)}`);
      if (b.test && a.value === 1) return flag(js`${condition(test)}||${condition(b)}`);
      if (a.value === 1 && b.value === 0) return isSomething(test);
      return ranged(js`(${condition(test)}?${a}:${b})`, range);
    }
    const name = this.newName(range);
    const assign = (branch: typeof first) => (): void => {
      for (const line of branch.lines) this.lines.push(line);
      this.line(js`${name}=${branch.result}`);
    };
    this.when(test, assign(first), assign(second));
    return { ...name, isSettled: true };
  }

  /** Whether all of these hold. It stops at the first that does not. */
  all(...tests: readonly (() => Code)[]): Code {
    return tests.reduce((so, test) => this.choose(so, test, () => NO), YES);
  }

  any(...tests: readonly (() => Code)[]): Code {
    return tests.reduce((so, test) => this.choose(so, () => YES, test), NO);
  }

  /** Counts from `from` up to but not including `to`. */
  count(from: Code, to: Code, body: (at: Code) => void, stride = 1): void {
    const [end, at] = [this.hold(to), this.newName(INT)];
    this.block(js`for(${at}=${from};${at}<${end};${at}+=${stride})`, () => body({ ...at, isSettled: true }));
  }

  /** Goes through the addresses of a list's items. The cell at the list's own address has their number. */
  places(list: Code, body: (place: Code) => void, stride = 1): void {
    const start = this.hold(list);
    const visit = (): void =>
      this.count(js`${start}+1`, js`${start}+1+lists[${start}]`, (at) => body(present(at)), stride);
    if (start.value !== 0) this.metered(visit, js`lists[${start}]`);
  }

  leaveIf(test: Code): void {
    this.when(test, () => this.line(js`break`));
  }

  returnUnless(test: Code, result: Code): void {
    this.when(not(test), () => this.line(js`return ${result}`));
  }

  /** Adds to the work that the enclosing function or loop is charged for. */
  charge(work: number): void {
    this.cost += work;
  }

  /** Charges in advance for all that `body` might do, so many times. That is never less than the interpreter counts. */
  metered(body: () => void, times: Code = YES, mayWaive = false): void {
    const [outer, at] = [this.cost, this.lines.push("") - 1];
    this.cost = 0;
    body();
    // A few parts that call nothing are a small multiple of what whoever calls them is charged.
    const isSlight =
      times === YES &&
      this.cost < WORK.step &&
      !this.lines.slice(at).some((line) => typeof line === "string" && CALLS.test(line));
    if (this.cost > 0 && !(mayWaive && isSlight))
      this.lines[at] = Writer.spending(
        times === YES ? constant(Math.ceil(this.cost)) : js`${Math.ceil(this.cost)}*${times}`,
      );
    this.cost = outer;
  }

  spend(work: Code | number): void {
    this.lines.push(Writer.spending(typeof work === "number" ? constant(work) : work));
  }

  private static spending(work: Code): string {
    return js`if((machine.work+=${work})>${WORK.limit})${GIVE_UP};`.text;
  }

  private newName({ isWhole, limit }: Range): Code {
    const text = `v${this.names.length}`;
    this.names.push(text);
    return ranged({ text, isWhole, limit }, { isWhole, limit });
  }

  private apart(write: () => Code): { result: Code; lines: Line[] } {
    const [outer, lines] = [this.lines, []];
    this.lines = lines;
    const result = write();
    this.lines = outer;
    return { result, lines };
  }
}
