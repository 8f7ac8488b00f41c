/**
 * Pieces of JavaScript. Every value in a compiled game is a number: yes is 1, text is its place in a list, and a thing
 * or a list is its address. `js` takes only numbers and other pieces, so no text of an author's can enter the source.
 */

/** What is known of a number before the fight. Whole numbers that cannot overflow need no exact-fraction arithmetic. */
export interface Range {
  readonly isWhole: boolean;
  /** It is no farther from 0 than this. */
  readonly limit: number;
}

export const ANY: Range = { isWhole: false, limit: Infinity };
export const INT: Range = { isWhole: true, limit: 2 ** 31 };

/** An expression that rolls nothing and changes nothing, unless it is written as a line of its own. */
export interface Code extends Range {
  readonly text: string;
  /** Its value, if that is known already. */
  readonly value?: number;
  /** For yes or no, the same as a JavaScript condition. */
  readonly test?: string;
  /** It is a thing, and never nothing. */
  readonly isPresent?: boolean;
  /** It is a name that keeps its value, so it can be used twice or later. */
  readonly isSettled?: boolean;
}

type Hole = Code | number | readonly Code[];

export function js(parts: TemplateStringsArray, ...holes: readonly Hole[]): Code {
  let text = parts[0] as string;
  for (const [index, hole] of holes.entries()) text += textOf(hole) + parts[index + 1];
  return { text, isWhole: false, limit: Infinity };
}

function textOf(hole: Hole): string {
  if (typeof hole === "number") return hole < 0 ? `(${hole})` : String(hole);
  return "text" in hole ? hole.text : hole.map(({ text }) => text).join(",");
}

export function constant(value: number): Code {
  const isWhole = Number.isInteger(value);
  return { text: textOf(value), value, isWhole, limit: Math.abs(value), isPresent: value > 0, isSettled: true };
}

export const NO = constant(0);
export const YES = constant(1);

/** Stops a fight that only the interpreter can finish. */
export const GIVE_UP: Code = ranged(js`giveUp()`, NO);

export function ranged({ text }: Code, { isWhole, limit }: Range): Code {
  return { text, isWhole, limit };
}

export function present(code: Code): Code {
  return { ...code, isPresent: true };
}

/** The range of something that is one of these. */
export function widest(ranges: readonly Range[]): Range {
  let [isWhole, limit] = [true, 0];
  for (const range of ranges) {
    isWhole &&= range.isWhole;
    limit = Math.max(limit, range.limit);
  }
  return { isWhole, limit };
}

/** Yes or no, from a JavaScript condition. */
export function flag({ text }: Code): Code {
  return { text: `(${text}?1:0)`, test: `(${text})`, isWhole: true, limit: 1 };
}

/** The JavaScript condition that a value is yes, or is something. */
export function condition(code: Code): Code {
  return ranged({ ...code, text: code.test ?? `(${code.text}!==0)` }, ANY);
}

/** Whether a value is yes or is something, where that is known already. */
export function truthOf({ value, isPresent }: Code): boolean | undefined {
  return isPresent ? true : value === undefined ? undefined : value !== 0;
}

export function not(code: Code): Code {
  const known = truthOf(code);
  return known === undefined ? flag(js`!${condition(code)}`) : constant(Number(!known));
}

export function isSomething(code: Code): Code {
  const known = truthOf(code);
  return known === undefined ? flag(condition(code)) : constant(Number(known));
}
