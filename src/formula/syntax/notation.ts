import type { Settled, Sides } from "./syntax.ts";

const SPELLINGS = {
  explode: "!",
  "explode once": "xo",
  compound: "!!",
  penetrate: "!p",
  reroll: "rr",
  "reroll once": "ro",
  success: "cs",
  failure: "f",
} as const;

/** What follows the `d`. A die with 66 or 666 sides needs its parentheses, or it would be read as digits. */
export function sidesText(sides: Sides): string {
  if (typeof sides === "number") return sides === 66 || sides === 666 ? `(${sides})` : String(sides);
  return sides === "fate" ? "F" : "6".repeat(sides.places);
}

/** The pool in its standard spelling. For a group, only what follows the braces. */
export function notationOf(source: Settled["source"], modifiers: Settled["modifiers"]): string {
  let text = "";
  if (!("group" in source)) text = `${source.count === 1 ? "" : source.count}d${sidesText(source.sides)}`;
  let open = false;
  for (const modifier of modifiers) {
    if ("end" in modifier) text += `${modifier.kind[0]}${modifier.end[0]}${modifier.amount}`;
    else if ("amount" in modifier)
      text += `${modifier.kind}${modifier.amount < 0 ? `(${modifier.amount})` : modifier.amount}`;
    else {
      // Counting is written with `cs` only right after a bare `!`, where a plain comparison would be the trigger.
      const word = modifier.kind === "success" && !open ? "" : SPELLINGS[modifier.kind];
      if (modifier.on.length === 0) text += word;
      for (const { op, value } of modifier.on) {
        text += `${word}${op === "=" && word !== "" && value >= 0 ? "" : op === "!=" ? "<>" : op}${value}`;
      }
    }
    open = "on" in modifier && modifier.on.length === 0;
  }
  return text;
}
