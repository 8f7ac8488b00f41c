import { InvalidArgumentError, Option } from "commander";
import { LAB_LIMITS } from "../lab/run/trial.ts";

/** The flags that several commands share, as a command's `run` gets them. */
export interface Flags {
  json?: boolean;
  seed?: number;
  dice?: number[];
  option?: Record<string, string>;
}

function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const number = /^\s*[-+]?\d+\s*$/.test(text) ? Number(text) : Number.NaN;
    if (!Number.isSafeInteger(number)) throw new InvalidArgumentError("It must be a whole number.");
    if (number < least) throw new InvalidArgumentError(`It must be at least ${least}.`);
    if (number > most) throw new InvalidArgumentError(`It must be at most ${most}.`);
    return number;
  };
}

/** Splits `name=value`. */
export function assignment(text: string): [name: string, value: string] | undefined {
  const at = text.indexOf("=");
  return at > 0 ? [text.slice(0, at).trim(), text.slice(at + 1).trim()] : undefined;
}

function faces(text: string): number[] {
  const words = text.split(/[\s,]+/).filter(Boolean);
  if (words.some((word) => !/^[-+]?\d+$/.test(word))) throw new InvalidArgumentError("List faces like this: 10,10,3.");
  return words.map(Number);
}

function withPair(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const pair = assignment(text);
  if (!pair) throw new InvalidArgumentError("Write it as name=value.");
  return { ...earlier, [pair[0]]: pair[1] };
}

function withSetting(text: string, earlier?: Record<string, string>): Record<string, string> {
  if (assignment(text)?.[1] === "") throw new InvalidArgumentError("Give a value after the equals sign.");
  return withPair(text, earlier);
}

export const json = new Option("--json", "print JSON for scripts");
export const seed = new Option("--seed <n>", "make the dice repeatable").argParser(
  wholeNumber(Number.MIN_SAFE_INTEGER),
);
export const dice = new Option("--dice <faces>", "use these faces, such as 10,10,3").argParser(faces);
export const option = new Option("--option <name=value>", "set a game option (repeatable)").argParser(withSetting);
export const check = new Option("--check <name>", "roll another of the game's checks");
export const data = new Option("--data <dir>", "where tables are kept").env("RULEWRIGHT_DATA");
export const reset = new Option("--reset", "make every earlier link stop working");

function listed(text: string, earlier: string[] = []): string[] {
  return [...earlier, text];
}

export const hosting = [
  new Option("--port <n>", "the port to listen on (0 picks a free one)").argParser(wholeNumber(0, 65_535)),
  new Option("--lan", "let other devices on this network connect"),
  data,
  new Option("--no-open", "do not open a browser"),
  new Option("--game <dir>", "offer this game too, following its files (repeatable)").argParser(listed),
  new Option("--origin <url>", "an address that a proxy or name gives this server (repeatable)").argParser(listed),
];

const game = new Option("--game <game>", "let formulas use this game's dice and tables");

const csv = new Option("--csv", "print a table for a spreadsheet").conflicts("json");

export const rolling = [json, seed, dice, game, option];

export const drawing = [
  json,
  seed,
  dice,
  option,
  new Option("--column <name>", "the column to read, where the table has several"),
];
export const solving = [
  json,
  csv,
  new Option("--at-least", "chart the chance of each total or more").conflicts("atMost"),
  new Option("--at-most", "chart the chance of each total or less"),
  new Option("--estimate", "roll many times where exact odds are too costly"),
  seed,
  game,
  option,
];

const staging = [
  json,
  seed,
  option,
  new Option("--set <name=value>", "change the encounter, as in tactics=smart (repeatable)").argParser(withSetting),
  new Option("--game <game>", "play by this game's rules, and find the encounter among its own"),
];

export const fighting = [
  ...staging,
  dice,
  new Option("--number <n>", "which of the seed's fights to play").argParser(wholeNumber(1, LAB_LIMITS.fights)),
];

const threads = new Option("--threads <n>", "how many fights to play at once").argParser(
  wholeNumber(1, LAB_LIMITS.threads),
);

export const simulating = [
  ...staging,
  csv,
  new Option("--fights <n>", "how many to play").argParser(wholeNumber(1, LAB_LIMITS.fights)),
  threads,
];

export const reporting = [
  json,
  seed,
  option,
  threads,
  new Option("--html <file>", "write the report as one page, to read, print or send"),
  new Option("--only <part>", "run just one kind of finding, or worth or rulings (repeatable)").argParser(listed),
];

export const tabulating = [json, csv, option, new Option("--character <file>", "roll as this character")];

export const players = new Option("--players", "leave out creatures, adventures and all else that is the GM's");
export const extending = new Option("--extends <game>", "start a house rule on a bundled game");
export const importing = [
  json,
  new Option("--column <heading=field>", "say what a column holds; no field leaves it out (repeatable)").argParser(
    withPair,
  ),
  new Option("--sheet <name>", "the sheet of a workbook to read"),
  new Option("--encoding <name>", "the encoding of a text file that is not Unicode, such as windows-1252"),
  new Option("--worth <word=number>", "what one of a coin or unit counts as, such as sp=0.1 (repeatable)").argParser(
    withPair,
  ),
  new Option("--decimal <mark>", "the mark before decimals, where 1,250 could be read two ways").choices([
    "point",
    "comma",
  ]),
  new Option("--name <name>", "what to call a random table, in place of its file's name"),
  new Option("--write", "add the entries to the game's main file"),
];
