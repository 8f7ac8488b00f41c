import { recordedDice } from "../../formula/dice/dice.ts";
import { keysOf, nearest, sameName, unknown } from "../../formula/suggest.ts";
import type { DataMap } from "../../game/document/data.ts";
import { parseNumber } from "../../game/document/doc-cursor.ts";
import type { Game } from "../../game/model/game.ts";
import type { Check } from "../../game/model/play/check.ts";
import { TooCostly } from "../../odds/solve/effort.ts";
import { type Attempt, type Roller, rollCheck } from "../../rules/checks/check.ts";
import { readGiven } from "../../rules/checks/input-data.ts";
import { type CheckOdds, previewCheck } from "../../rules/checks/preview.ts";
import type { Note } from "../../rules/notes/note.ts";
import { RunContext } from "../../rules/run-context.ts";
import type { Actor } from "../../rules/state/actor.ts";
import { loadActor } from "../../rules/state/load.ts";
import { saveActor } from "../../rules/state/save.ts";
import { peace } from "../../rules/surroundings.ts";
import { noteText, wordsText } from "../../table/log/log-text.ts";
import { Unusable } from "../exit.ts";
import { assignment, type Flags } from "../flags.ts";
import { openCharacter } from "../input/character-file.ts";
import { withDice } from "../input/dice.ts";
import { checkData, checkLines, oddsLines } from "../output/check-report.ts";
import { print } from "../output/print.ts";

export function run(file: string, entry: string | undefined, rest: string[], flags: Flags & { check?: string }): void {
  const words = entry === undefined ? [] : [...(assignment(entry) ? [entry] : entry.split(" ")), ...rest];
  const actor = openCharacter(file, flags, undefined, "actor");
  const named = checkNamed(actor, words, flags.check);
  if (named) words.splice(0, named.key.split(" ").length);
  const split = words.findIndex((word) => word.toLowerCase() === "vs");
  const check = named ?? findCheck(actor.game, flags.check);
  const own = roller(actor, check, split < 0 ? words : words.slice(0, split), split >= 0);
  const attempt: Attempt = {
    check,
    ...own,
    opponent: split < 0 ? undefined : opponent(actor.game, check, words.slice(split + 1)),
  };
  const odds = oddsOf(attempt);
  const notes: Note[] = [];
  const [note, dice] = withDice(flags, (source) => {
    const recorded = recordedDice(source);
    const result = rollCheck(new RunContext(recorded, notes), attempt);
    if (typeof result === "string") throw new Unusable(result);
    return [result, recorded.faces] as const;
  });
  const names = {
    ...Object.fromEntries(actor.linked().map(({ id, name }) => [id, name])),
    actor: actor.name,
    opponent: attempt.opponent?.actor.name ?? "",
  };
  const asides = notes
    .filter((each) => each !== note)
    .map((each) => (each.kind === "tell" ? wordsText(each.words, names) : noteText(each, names)));
  print(flags, { ...checkData(note, odds), dice }, () =>
    [...checkLines(note, names), ...asides, ...oddsLines(odds)].join("\n"),
  );
}

/** The check that the first words name, unless they are what the check would otherwise be given first. */
function checkNamed({ game }: Actor, words: readonly string[], key: string | undefined): Check | undefined {
  const end = words.findIndex((word) => assignment(word) || word.toLowerCase() === "vs");
  const name = words.slice(0, end < 0 ? undefined : end).join(" ");
  const usual = findCheck(game, key);
  const named = game.checks.find((each) => sameName(each.key, name) && (key === undefined || each === usual));
  const [first] = usual.inputs;
  return first?.of?.open || first?.of?.entry(name) || first?.type.kind === "text" ? undefined : named;
}

function findCheck({ checks, roles, name }: Game, key: string | undefined): Check {
  const check = key === undefined ? roles.check : checks.find((each) => sameName(each.key, key));
  if (check) return check;
  throw new Unusable(key === undefined ? `${name} has no checks.` : unknown("check", key, keysOf(checks)));
}

function opponent(game: Game, check: Check, [file, ...words]: string[]): Roller {
  if (file === undefined) throw new Unusable("After vs, give the opponent's file and what they roll.");
  const actor = openCharacter(file, {}, game, "opponent");
  const named = checkNamed(actor, words, check.key);
  return roller(actor, check, words.slice(named?.key.split(" ").length), true);
}

/** The words before the first `name=value` name the check's first input, so a name with a space needs no quotes. */
function roller(loaded: Actor, check: Check, words: readonly string[], opposed: boolean): Roller {
  const end = words.findIndex((word) => assignment(word));
  const name = words.slice(0, end < 0 ? undefined : end).join(" ");
  // A number is for the first input that takes one, where the entry before it is optional.
  const isNumber = parseNumber(name) !== undefined && check.inputs[0]?.optional;
  const first = (isNumber && check.inputs.find(({ type }) => type.kind === "number")) || check.inputs[0];
  const pairs = (end < 0 ? [] : words.slice(end)).map((word) => {
    const pair = assignment(word);
    if (!pair || pair[1] === "") throw new Unusable(`Write '${word}' as name=value, in quotes if it has a space.`);
    return pair;
  });
  if (name !== "") pairs.unshift([first?.key ?? name, name]);
  if (first?.of && !first.default && !first.optional && !pairs.some(([key]) => sameName(key, first.key)))
    throw new Unusable(`Say which ${first.of.one} ${loaded.name} rolls.`);
  const twice = pairs.find(([key], i) => pairs.findIndex(([other]) => sameName(other, key)) < i);
  if (twice) throw new Unusable(`'${twice[0]}' is given twice.`);
  const idle = check.inputs.find(
    (input) => opposed && !input.opposed && pairs.some(([key]) => sameName(key, input.key)),
  );
  if (idle) throw new Unusable(`'${idle.key}' has no part in an opposed check.`);
  const actor = withEntry(loaded, check, name);
  const inputs = readGiven(check.inputs, Object.fromEntries(pairs), actor, peace([actor]));
  if (typeof inputs === "string") throw new Unusable(inputs);
  return { actor, inputs };
}

/** In an open group anything may be tried, unless it looks like a slip for a name that exists. */
function withEntry(actor: Actor, check: Check, name: string): Actor {
  const group = check.inputs[0]?.of;
  if (!group?.open || name === "" || actor.find(group, name)) return actor;
  const known = actor.all(group).map((entry) => entry.name);
  if (nearest(name, known)) return actor;
  const other = actor.game.vocabulary.groups.find((each) => actor.find(each, name));
  if (other) throw new Unusable(`${name} is among the ${other.about.label.toLowerCase()}, and is no ${group.one}.`);
  const data = saveActor(actor);
  console.error(`${actor.name} has no ${group.one} '${name}', and tries it without any.`);
  return loadActor(actor.game, actor.id, { ...data, [group.key]: { ...(data[group.key] as DataMap), [name]: {} } });
}

function oddsOf(attempt: Attempt): CheckOdds | undefined {
  try {
    const { odds } = previewCheck(attempt);
    return odds === "unknown" ? undefined : odds;
  } catch (error) {
    if (error instanceof TooCostly) return undefined;
    throw error;
  }
}
