import { readPool } from "../../formula/explain/reading-pool.ts";
import type { Syntax } from "../../formula/syntax/syntax.ts";
import type { Wording } from "./wording.ts";

const GERUNDS: Readonly<Record<string, string>> = {
  keep: "keeping",
  drop: "dropping",
  count: "counting",
  reroll: "rerolling",
  roll: "rolling",
  take: "taking",
};

/** Dice as part of a sentence, where `readPool` gives them as instructions. */
export function diceWords(pool: Syntax & { kind: "pool" }, words: Wording): string {
  const { source } = pool;
  const sized = "group" in source ? [] : [source.count, source.sides];
  // The number and size of the dice are marked, so that the words around them can be changed.
  const part = (syntax: Syntax): string =>
    syntax.kind !== "number" && sized.includes(syntax) ? `<${sized.indexOf(syntax)}>` : words.part(syntax);
  const size = (index: number): string => words.value(sized[index] as Syntax);
  return readPool(pool, { warnings: [], part })
    .replace(/^1d/, "d")
    .replace(/, on (.+?) roll again and add it to the same die/, ", rolling again and adding on $1")
    .replace(/on (?=top face)/, "on the ")
    .replace(/(, | and )(keep|drop|count|reroll|roll|take) /g, (_, before, verb) => `${before}${GERUNDS[verb]} `)
    .replace(/^<0> dice with (\d+) sides/, (_, sides) => `as many d${sides}s as ${size(0)}`)
    .replace(/^1 die with <1> sides/, () => `a die with as many sides as ${size(1)}`)
    .replace(/<([01])>/g, (_, index) => words.part(sized[Number(index)] as Syntax));
}

/** Whether dice are written in plain numbers, as `3d6` is. */
export function isPlainDice({ source, modifiers }: Syntax & { kind: "pool" }): boolean {
  if (modifiers.length > 0 || "group" in source) return false;
  const { count, sides } = source;
  return count.kind === "number" && (sides === "fate" || sides.kind === "number" || sides.kind === "digits");
}
